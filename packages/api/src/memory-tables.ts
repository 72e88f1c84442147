import type { TableStore } from "@dicelog/analysis";
import { remembering } from "@dicelog/analysis";

/** The library touches no files, so each table is solved once in a process. */
export const memoryTables: TableStore = remembering((solver) => solver.solve(() => {}));
