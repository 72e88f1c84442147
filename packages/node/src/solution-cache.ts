import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { SolutionStore } from "@dicelog/analysis";
import type { Problem } from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import { attempt, makeFolders, PRIVATE_FOLDER, replaceFile } from "./files.js";

const MAX_TABLE_BYTES = 256 * 1024 * 1024;

/** Solved tables as files. A folder that cannot be written only costs time, and gets a warning. */
export function solutionCache(folder: string, warn: (problem: Problem) => void): SolutionStore {
  const pathFor = (key: string): string => join(folder, `${key}.table`);
  return {
    get(key) {
      const stats = statSync(pathFor(key), { throwIfNoEntry: false });
      return stats?.isFile() && stats.size <= MAX_TABLE_BYTES ? readFileSync(pathFor(key)) : undefined;
    },
    set(key, bytes) {
      const saved = attempt(folder, "cache the solved table, so it will be solved again", () => {
        makeFolders(folder, PRIVATE_FOLDER);
        replaceFile(pathFor(key), bytes);
      });
      if (isLeft(saved)) warn(saved.left);
    },
  };
}
