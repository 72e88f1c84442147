import { remembering, type TableStore } from "@dicelog/engine";
import { cachedTables, cacheHome } from "@dicelog/runner";
import { warn } from "./output.js";
import { withProgress } from "./progress.js";

export const tables: TableStore = remembering(
  cachedTables(
    cacheHome(),
    (solver) => withProgress(`Solving ${solver.name}`, (advance) => solver.solve(advance)),
    warn,
  ),
);
