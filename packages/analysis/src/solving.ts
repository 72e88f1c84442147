import {
  type Awaitable,
  fail,
  type Game,
  type Goal,
  orRefuse,
  type Result,
  refused,
  remembered,
  type Setup,
  type Solver,
  type Valuation,
} from "@dicelog/engine";
import { map, right } from "fp-ts/lib/Either.js";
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

async function solveAfresh(solver: Solver, solving: Solving): Promise<Solved> {
  const task = `Solving ${solver.name}`;
  const table = await solver.solve(pacer(solving, task));
  await solving.onProgress?.(1, task);
  return { table, stores: new WeakSet() };
}

/** Each table is solved once in a process. A caller waits for another's work, and takes over if that is aborted. */
async function tableFor(solver: Solver, key: string, solving: Solving): Promise<Float64Array> {
  const { store } = solving;
  while (underWay.has(key)) {
    await new Promise<void>((resolve) => setTimeout(resolve, 5));
    refuseIfAborted(solving, `Solving ${solver.name}`);
  }
  underWay.add(key);
  try {
    const solved = tables.get(key) ?? (await load(key, store)) ?? (await solveAfresh(solver, solving));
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

/** A solver for one setup, and its valuation once its table has been opened. */
interface Prepared {
  readonly solver: Solver;
  readonly key: string;
  valuation?: Valuation;
}

const prepared = new WeakMap<Game, Map<string, Promise<Result<Prepared>>>>();

/** Points where a game is solved for them, and otherwise winning. */
export function defaultGoalOf({ solvers }: Game): Goal | undefined {
  return solvers.points ? "points" : solvers.win && "win";
}

export async function valuationFor(
  game: Game,
  setup: Setup,
  solving: Solving,
  goal: Goal | undefined = defaultGoalOf(game),
): Promise<Result<Valuation>> {
  const solverFor = goal && game.solvers[goal];
  if (!solverFor)
    return fail(
      "unsupported",
      `${game.name} has no solver${defaultGoalOf(game) ? ` for the goal ${goal}` : ""}`,
    );
  try {
    refuseIfAborted(solving, `Solving ${game.name}`);
    const ready = orRefuse(
      await remembered(
        remembered(prepared, game, () => new Map<string, Promise<Result<Prepared>>>()),
        JSON.stringify([goal, setup.seats, setup.options]),
        async () =>
          map((solver: Solver): Prepared => ({ solver, key: keyOf(solver) }))(await solverFor(setup)),
      ),
    );
    const table = await tableFor(ready.solver, ready.key, solving);
    ready.valuation ??= ready.solver.open(table);
    return right(ready.valuation);
  } catch (error) {
    return refused(error);
  }
}
