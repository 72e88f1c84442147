import { isLeft, right } from "fp-ts/lib/Either.js";
import type { ChartState } from "./chart.js";
import type { Game, Move, Setup } from "./game.js";
import { fail, type Result } from "./problem.js";

export type Unit = "win-chance" | "points";

/** What positions are worth under best play: a seat's chance of winning, or its expected final score. */
export interface Valuation<Context = unknown, M extends Move = Move> {
  readonly unit: Unit;
  value(state: ChartState<Context>, seat: number): number;
  /** The mover's `value` of the state that a legal move leads to. */
  moveValue(context: Context, move: M): number;
  /** A short cut to what `bestOf` would pick from the legal moves. */
  bestMove?(context: Context): M;
}

/** Told the share of the work that is done. Awaiting it lets the caller draw, or take a signal. */
export type Progress = (share: number) => Promise<void> | void;

export interface Solver<Context = unknown, M extends Move = Move> {
  /** A short name for the table, fit for a file. */
  readonly name: string;
  /** All that the table depends on. Equal rules give equal tables. */
  readonly rules: string;
  solve(progress: Progress): Promise<Float64Array>;
  open(table: Float64Array): Valuation<Context, M>;
}

/** Fetches a solver's table, from a cache or by solving. */
export type TableStore = (solver: Solver) => Promise<Float64Array>;

export function remembering(store: TableStore): TableStore {
  const tables = new Map<string, Promise<Float64Array>>();
  return (solver) => {
    const table = tables.get(solver.rules) ?? store(solver);
    tables.set(solver.rules, table);
    return table;
  };
}

export async function valuationFor(game: Game, setup: Setup, tables: TableStore): Promise<Result<Valuation>> {
  if (!game.solver) return fail("unsupported", `${game.name} has no solver`);
  const solver = await game.solver(setup);
  return isLeft(solver) ? solver : right(solver.right.open(await tables(solver.right)));
}

/** Values closer than this differ only by rounding, and count as equal. */
export const TOLERANCE = 1e-10;

/** The first of the moves with the highest value. */
export function bestOf<M>(moves: readonly M[], worth: (move: M) => number): M {
  let best: M | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const move of moves) {
    const value = worth(move);
    if (value > highest + TOLERANCE) {
      best = move;
      highest = value;
    }
  }
  if (best === undefined) throw new RangeError("there is no move to choose");
  return best;
}

export function formatValue(unit: Unit, value: number): string {
  return unit === "points" ? value.toFixed(2) : `${(100 * value).toFixed(2)}%`;
}

/** A gain or loss, always with its sign. */
export function formatChange(unit: Unit, change: number): string {
  const size = formatValue(unit, Math.abs(change));
  return `${change < 0 && /[1-9]/.test(size) ? "-" : "+"}${size}`;
}

export function formatCost(unit: Unit, cost: number): string {
  const size = formatValue(unit, cost);
  const shown = cost > 0 && !/[1-9]/.test(size) ? `under ${size.replace(".00", ".01")}` : size;
  return unit === "points" ? `${shown} points` : shown;
}
