import { type Awaitable, orRefuse, type Result, refuse, remembered, showValue } from "@dicelog/engine/basics";
import type { Explainer, Game, Move, Setup, Solver, Valuation } from "@dicelog/engine/game";
import { defaultGoalOf } from "./goals.js";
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

type AnySolver<Opened = unknown> = Solver<unknown, Move, Opened>;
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
  const { store } = solving;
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
function opener<Opened>(): (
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

const openValuation = opener<Valuation>();
const openExplainer = opener<Explainer>();

function preferringLow(valuation: Valuation): Valuation {
  return {
    unit: valuation.unit,
    lowestWins: true,
    value: valuation.value.bind(valuation),
    moveValue: valuation.moveValue.bind(valuation),
    bestMove: valuation.bestMove?.bind(valuation),
    tieBreak: valuation.tieBreak?.bind(valuation),
    isExact: valuation.isExact?.bind(valuation),
    kindOfMistake: valuation.kindOfMistake?.bind(valuation),
  };
}

export async function valuationFor(
  game: Game,
  setup: Setup,
  solving: Solving,
  goal = defaultGoalOf(game),
): Promise<Valuation> {
  if (goal !== undefined && goal !== "points" && goal !== "win")
    refuse("usage", `the goal must be win or points, not ${showValue(goal)}`);
  const solverFor = goal && game.solvers[goal];
  if (!solverFor)
    refuse("unsupported", `${game.name} has no solver${defaultGoalOf(game) ? ` for the goal ${goal}` : ""}`);
  const valuation = await openValuation(game, [goal, setup.seats, setup.options], solving, () =>
    solverFor(setup),
  );
  return game.lowestWins && valuation.unit === "points" ? preferringLow(valuation) : valuation;
}

/** Nothing, for a game that gives no reasons. */
export async function explainerFor(
  game: Game,
  setup: Setup,
  solving: Solving,
): Promise<Explainer | undefined> {
  const { why } = game.solvers;
  return why && openExplainer(game, [setup.seats, setup.options], solving, () => why(setup));
}
