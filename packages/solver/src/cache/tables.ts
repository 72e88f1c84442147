import { freshSeed } from "@dicelog/engine";
import { type Awaitable, getOrCreate } from "@dicelog/engine/basics";
import type { Move, Solver } from "@dicelog/engine/game";
import { type Pacing, pacer, refuseIfAborted } from "../pacing.js";
import { decodeTable, encodeTable, keyOf } from "./stored-table.js";

/** Where solved tables outlast the program. A `Map` is one. A store that fails only costs time. */
export interface SolutionStore {
  get(key: string): Awaitable<Uint8Array | undefined>;
  set(key: string, bytes: Uint8Array): unknown;
}

export interface Solving extends Pacing {
  readonly store?: SolutionStore;
}

/** A solver, with what it takes to keep its table. */
export interface Recipe<Opened> {
  readonly solver: Solver<unknown, Move, Opened>;
  /** All that the table depends on beside the solver's `rules`. Where that is not known, no store keeps the table. */
  readonly codeHash: string | undefined;
}

interface Solved {
  readonly table: Float64Array;
  /** The stores that are known to hold it. */
  readonly stores: WeakSet<SolutionStore>;
}

const keys = new WeakMap<object, string>();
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

async function solveAfresh(
  { solver }: Recipe<unknown>,
  solving: Solving,
  needed?: Float64Array,
): Promise<Solved> {
  const task = `Solving ${solver.name}`;
  const table = await solver.solve(pacer(solving, task), needed);
  await solving.onProgress?.(1, task);
  return { table, stores: new WeakSet() };
}

/** Each table is solved once in a process. A caller waits for another's work, and takes over if that is aborted. */
async function tableFor(
  recipe: Recipe<unknown>,
  solving: Solving,
  needed?: Float64Array,
): Promise<Float64Array> {
  const { solver, codeHash } = recipe;
  const store = codeHash === undefined ? undefined : solving.store;
  const key = getOrCreate(keys, solver, () =>
    keyOf({ name: solver.name, rules: (codeHash ?? freshSeed()) + solver.rules }),
  );
  while (underWay.has(key)) {
    await new Promise<void>((resolve) => setTimeout(resolve, 5));
    refuseIfAborted(solving, `Solving ${solver.name}`);
  }
  underWay.add(key);
  try {
    const solved =
      tables.get(key) ?? (await load(key, store)) ?? (await solveAfresh(recipe, solving, needed));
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

/** Gives a function that opens a recipe's table. Each is opened once, but offered to every store that comes. */
export function opener<Opened>(): (recipe: Recipe<Opened>, solving: Solving) => Promise<Opened> {
  const opened = new WeakMap<object, Opened>();
  return async (recipe, solving) => {
    const { solver, codeHash } = recipe;
    refuseIfAborted(solving, `Solving ${solver.name}`);
    const needed = solver.needs && (await tableFor({ solver: solver.needs, codeHash }, solving));
    const table = await tableFor(recipe, solving, needed);
    return getOrCreate(opened, solver, () => solver.open(table, needed));
  };
}
