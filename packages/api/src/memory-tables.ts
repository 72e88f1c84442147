import { remembering, type TableStore } from "@dicelog/engine";

/** The library touches no files, so each table is solved once in a process. */
export const memoryTables: TableStore = remembering((solver) => solver.solve(() => {}));
