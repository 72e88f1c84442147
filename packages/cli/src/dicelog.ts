import { watchForEndings } from "./exit.js";
import { runProgram } from "./program.js";

watchForEndings();
void runProgram(process.argv.slice(2));
