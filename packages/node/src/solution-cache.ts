import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Problem } from "@dicelog/engine/basics";
import type { SolutionStore } from "@dicelog/solver";
import { fileProblem, makeFolders, PRIVATE_FOLDER, replaceFile } from "./files.js";

/** Larger than any table within the solver's budget, so a larger file is not one. */
const MAX_TABLE_BYTES = 256 * 1024 * 1024;

/** Solved tables as files. A folder that cannot be written only costs time, and gets a warning. */
export function solutionCache(folder: string, warn: (problem: Problem) => void): SolutionStore {
  const pathFor = (key: string): string => join(folder, `${key}.table`);
  return {
    get(key) {
      const stats = statSync(pathFor(key), { throwIfNoEntry: false });
      return stats?.isFile() && stats.size <= MAX_TABLE_BYTES ? readFileSync(pathFor(key)) : undefined;
    },
    async set(key, bytes) {
      try {
        makeFolders(folder, PRIVATE_FOLDER);
        await replaceFile(pathFor(key), bytes);
      } catch (error) {
        warn(fileProblem(folder, "cache the solved table, so it will be solved again", error));
      }
    },
  };
}
