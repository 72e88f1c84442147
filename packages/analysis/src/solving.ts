import { type Awaitable, orRefuse, type Result, remembered } from "@dicelog/engine/basics";
import type { Game, Move, Solver } from "@dicelog/engine/game";
import { type Pacing, pacer, refuseIfAborted } from "./pacing.js";
import { decodeTable, encodeTable, keyOf } from "./stored-table.js";

/** Where solved tables outlast the program. A `Map` is one. A store that fails only costs time. */
export interface SolutionStore {
  get(key: string): Awaitable<Uint8Array | undefined>;
  set(key: string, bytes: Uint8Array): unknown;
}

export interface Solving extends Pacing {
  readonly store?: SolutionStore;
}

interface Solved {
  readonly table: Float64Array;
  /** The stores that are known to hold it. */
  readonly stores: WeakSet<SolutionStore>;
}

/** A solver, whose table may be one that no store is to keep. */
export type AnySolver<Opened = unknown> = Solver<unknown, Move, Opened> & { readonly isFleeting?: boolean };
type Made<Opened> = Promise<Result<AnySolver<Opened>>>;

const keys = new WeakMap<AnySolver, string>();
const tables = new Map<string, Solved>();
const underWay = new Set<string>();

async function quietly<A>(act: () => Awaitable<A>): Promise<A | undefined> {
  try {
    return await act();
  } catch {
    return undefined;
  }
}

async function load(key: string, store: SolutionStore | undefined): Promise<Solved | undefined> {
  const table = decodeTable(key, await quietly(() => store?.get(key)));
  return store && table && { table, stores: new WeakSet([store]) };
}

async function solveAfresh(solver: AnySolver, solving: Solving, needed?: Float64Array): Promise<Solved> {
  const task = `Solving ${solver.name}`;
  const table = await solver.solve(pacer(solving, task), needed);
  await solving.onProgress?.(1, task);
  return { table, stores: new WeakSet() };
}

/** Each table is solved once in a process. A caller waits for another's work, and takes over if that is aborted. */
async function tableFor(solver: AnySolver, solving: Solving, needed?: Float64Array): Promise<Float64Array> {
  const store = solver.isFleeting ? undefined : solving.store;
  const key = remembered(keys, solver, () => keyOf(solver));
  while (underWay.has(key)) {
    await new Promise<void>((resolve) => setTimeout(resolve, 5));
    refuseIfAborted(solving, `Solving ${solver.name}`);
  }
  underWay.add(key);
  try {
    const solved =
      tables.get(key) ?? (await load(key, store)) ?? (await solveAfresh(solver, solving, needed));
    tables.set(key, solved);
    if (store && !solved.stores.has(store)) {
      solved.stores.add(store);
      await quietly(() => store.set(key, encodeTable(key, solved.table)));
    }
    return solved.table;
  } finally {
    underWay.delete(key);
  }
}

/** Gives a function that makes each solver once for a setup, and opens its table once. */
export function opener<Opened>(): (
  game: Game,
  purpose: unknown,
  solving: Solving,
  make: () => Made<Opened>,
) => Promise<Opened> {
  const solvers = new WeakMap<Game, Map<string, Made<Opened>>>();
  const opened = new WeakMap<AnySolver, Opened>();
  return async (game, purpose, solving, make) => {
    refuseIfAborted(solving, `Solving ${game.name}`);
    const made = remembered(solvers, game, () => new Map<string, Made<Opened>>());
    const solver = orRefuse(await remembered(made, JSON.stringify(purpose), make));
    const needed = solver.needs && (await tableFor(solver.needs, solving));
    const table = await tableFor(solver, solving, needed);
    return remembered(opened, solver, () => solver.open(table, needed));
  };
}
