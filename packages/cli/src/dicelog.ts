#!/usr/bin/env node
import { watchForEndings } from "./exit.js";
import { runProgram } from "./program.js";

watchForEndings();
await runProgram(process.argv.slice(2));
