import { runProgram } from "./program.js";

process.stderr.on("error", () => {});
void runProgram(process.argv.slice(2));
