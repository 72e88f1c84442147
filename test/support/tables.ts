import { join } from "node:path";
import { solutionCache } from "@dicelog/node";

export const cacheFolder = join(process.env.DICELOG_SCRATCH, "cache");

export const solving = {
  store: solutionCache(join(cacheFolder, "dicelog"), (problem) => {
    throw new Error(problem.message);
  }),
};
