import { readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Problem } from "@dicelog/engine/basics";
import type { Lesson, SolutionStore, Solving } from "@dicelog/solver";
import { fileProblem, makeFolders, PRIVATE_FOLDER, replaceFile } from "./files.js";

export interface SolvingFolders {
  readonly cache: string;
  readonly site: string;
  readonly effort?: number;
}

/** Larger than any table within the solver's budget, so a larger file is not one. */
const MAX_TABLE_BYTES = 256 * 1024 * 1024;

/** Solving with a cache, and with the lessons that come with dicelog's site. Those were learned at the usual effort. */
export function solvingIn(
  { cache, site, effort = 1 }: SolvingFolders,
  warn: (problem: Problem) => void = () => {},
): Solving {
  const supplier = ({ file }: Lesson) => readFile(join(site, "learned", file)).catch(() => undefined);
  return { store: solutionCache(cache, warn), effort, supplier: effort === 1 ? supplier : undefined };
}

/** Solved tables as files. A folder that cannot be written only costs time, and gets a warning. */
function solutionCache(folder: string, warn: (problem: Problem) => void): SolutionStore {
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
