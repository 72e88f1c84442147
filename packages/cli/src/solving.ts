import type { TableStore } from "@dicelog/analysis";
import { remembering } from "@dicelog/analysis";
import { cachedTables, cacheHome } from "@dicelog/node";
import { warn } from "./terminal/output.js";
import { withProgress } from "./terminal/progress.js";

export const tables: TableStore = remembering(
  cachedTables(
    cacheHome(),
    (solver) => withProgress(`Solving ${solver.name}`, (advance) => solver.solve(advance)),
    warn,
  ),
);

/** For work that has a progress bar of its own. */
export const quietTables: TableStore = remembering(
  cachedTables(cacheHome(), (solver) => solver.solve(() => {}), warn),
);
