import { join } from "node:path";
import { solvingIn } from "@dicelog/node";

export const cacheFolder = join(process.env.DICELOG_SCRATCH, "cache");

export const solving = solvingIn({ cache: join(cacheFolder, "dicelog"), site: "dist/site" }, (problem) => {
  throw new Error(problem.message);
});
