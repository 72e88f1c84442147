// What is stored here must open in every later version. A change needs a new VERSION, a step in `upgrade`, and a fixture.

import type { Correction, Outcome, StandIn } from "@dicelog/engine";
import { messageOf, refuse } from "@dicelog/engine/basics";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

const VERSION = 1;

export interface StoredGame {
  readonly id: string;
  /** When it was last played, in milliseconds since 1970. */
  readonly played: number;
  /** The log's first line, by which a game that is imported again is found. */
  readonly opening: string;
  /** What that line was before each correction of a name. */
  readonly formerOpenings?: readonly string[];
  /** What a list of games shows. It is derived from the log, which alone is authoritative. */
  readonly summary: Outcome;
  readonly correction?: Correction;
  readonly standIns?: readonly StandIn[];
}

interface Schema extends DBSchema {
  games: { key: string; value: StoredGame; indexes: { opening: string } };
  /** Runs of a log's lines, each under its game and its first seq. They are only ever added to, but for a corrected name. */
  events: { key: [id: string, seq: number]; value: string };
}

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, ["games", "events"], Mode>;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

function forget(): void {
  opening?.then(
    (database) => database.close(),
    () => {},
  );
  opening = undefined;
}

function open(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>("dicelog", VERSION, {
    upgrade(database) {
      database.createObjectStore("games", { keyPath: "id" }).createIndex("opening", "opening");
      database.createObjectStore("events");
    },
    blocking: forget,
    terminated: forget,
  });
  return opening;
}

/** Resolves only once the transaction is on disk. If it throws, nothing has changed. */
export async function transact<Mode extends "readonly" | "readwrite", A>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<A>,
): Promise<A> {
  let transaction: Transaction<Mode> | undefined;
  try {
    transaction = (await open()).transaction(["games", "events"], mode, { durability: "strict" });
    const [answer] = await Promise.all([work(transaction), transaction.done]);
    return answer;
  } catch (error) {
    const cause = transaction?.error ?? error;
    try {
      transaction?.abort();
    } catch {
      // The transaction has ended already.
    }
    // A phone may drop the connection while it sleeps, so the next try makes a new one.
    forget();
    throw cause;
  }
}

/** The runs of a game's lines that start at these seqs. */
export function runsOf(id: string, first = 0, last = Number.POSITIVE_INFINITY): IDBKeyRange {
  return IDBKeyRange.bound([id, first], [id, last]);
}

export function isFull(error: unknown): boolean {
  return error instanceof Error && error.name === "QuotaExceededError";
}

export function refuseStorage(error: unknown): never {
  return refuse("file", describeFailure(error));
}

function describeFailure(error: unknown): string {
  if (isFull(error)) return "this browser's storage is full";
  return error instanceof Error && error.name === "VersionError"
    ? "a newer dicelog has stored games here, so this page needs reloading"
    : `this browser's storage is blocked (${messageOf(error)})`;
}
