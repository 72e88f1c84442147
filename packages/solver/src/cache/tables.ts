import { freshSeed } from "@dicelog/engine";
import { type Awaitable, getOrCreate } from "@dicelog/engine/basics";
import type { Move, Progress, Setup, Solver } from "@dicelog/engine/game";
import { type Pacing, pacer, refuseIfAborted } from "../pacing.js";
import type { WholeGoal } from "../values.js";
import { decodeTable, encodeTable, keyOf } from "./stored-table.js";

/** Where solved tables outlast the program. A `Map` is one. A store that fails only costs time. */
export interface SolutionStore {
  get(key: string): Awaitable<Uint8Array | undefined>;
  set(key: string, bytes: Uint8Array): unknown;
}

/** One game's learned values, as a host is asked for them. */
export interface Lesson extends Setup {
  /** Different for each game, set-up, goal and version of the learner. */
  readonly file: string;
  readonly game: string;
  readonly goal: WholeGoal;
}

export interface Solving extends Pacing {
  readonly store?: SolutionStore;
  /** Multiplies the steps that learning a game takes. The default is 1. */
  readonly effort?: number;
  /** Spares this process the learning. It gives nothing for a lesson that it lacks. */
  readonly supplier?: (lesson: Lesson, progress: Progress) => Promise<Uint8Array | undefined>;
}

/** A solver, with what it takes to keep its table. */
export interface Recipe<Opened> {
  readonly solver: Solver<unknown, Move, Opened>;
  /** All that the table depends on beside the solver's `rules`. Where that is not known, no store keeps the table. */
  readonly codeHash: string | undefined;
  /** What a progress bar calls the work. */
  readonly task?: string;
  supplied?(solving: Solving, progress: Progress): Promise<Float64Array | undefined>;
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
  { solver, supplied, task = `Solving ${solver.name}` }: Recipe<unknown>,
  solving: Solving,
  needed?: Float64Array,
): Promise<Solved> {
  const progress = pacer(solving, task);
  const table = (await supplied?.(solving, progress)) ?? (await solver.solve(progress, needed));
  await solving.onProgress?.(1, task);
  return { table, stores: new WeakSet() };
}

/** Each table is solved once in a process. A caller waits for another's work, and takes over if that is aborted. */
export async function tableFor(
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
