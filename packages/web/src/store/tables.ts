// Solved tables have a database of their own, so that writing a large one never holds up a move.

import type { SolutionStore } from "@dicelog/solver";
import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from "idb";

const NAME = "dicelog-tables";

interface Schema extends DBSchema {
  tables: { key: string; value: Uint8Array };
}

async function withTables<A>(work: (database: IDBPDatabase<Schema>) => Promise<A>): Promise<A> {
  const database = await openDB<Schema>(NAME, 1, {
    upgrade: (empty) => void empty.createObjectStore("tables"),
  });
  return work(database).finally(() => database.close());
}

export const tableStore: SolutionStore = {
  get: (key) => withTables((database) => database.get("tables", key)),
  set: (key, bytes) => withTables((database) => database.put("tables", bytes, key)),
};

export function dropTables(): Promise<void> {
  return deleteDB(NAME).catch(() => {});
}
