import { fileURLToPath } from "node:url";
import { quote, refuse } from "@dicelog/engine/basics";
import { cacheHome, solvingIn } from "@dicelog/node";
import { EFFORTS, type Solving } from "@dicelog/solver";
import { Option } from "commander";
import { warn } from "./terminal/output.js";
import { drawProgress } from "./terminal/progress.js";

export function siteFolder(): string {
  return fileURLToPath(new URL("../site", import.meta.url));
}

const folders = { cache: cacheHome(), site: siteFolder() };

/** For work that has a progress bar of its own. */
export const quietSolving: Solving = solvingIn(folders, warn);

export const solving: Solving = { ...quietSolving, onProgress: drawProgress };

/** It takes effect as it is parsed, for all that the command goes on to solve. */
export function effortFlag(): Option {
  return new Option(
    "--effort <n>",
    "multiply the work of learning a game that is too big to solve",
  ).argParser((text) => {
    const effort = Number(text);
    if (!(effort >= EFFORTS.least && effort <= EFFORTS.most))
      refuse(
        "usage",
        `--effort must be a number from ${EFFORTS.least} to ${EFFORTS.most}, not ${quote(text)}`,
      );
    Object.assign(solving, solvingIn({ ...folders, effort }, warn));
    return effort;
  });
}
