import { join } from "node:path";
import { remembering } from "@dicelog/analysis";
import { cachedTables } from "@dicelog/node";

export const cacheFolder = join(process.env.DICELOG_SCRATCH, "cache");

export const tables = remembering(
  cachedTables(
    join(cacheFolder, "dicelog"),
    (solver) => solver.solve(() => {}),
    (problem) => {
      throw new Error(problem.message);
    },
  ),
);
