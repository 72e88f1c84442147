import type { Result } from "../result/problem.js";
import type { ChartState } from "./chart-state.js";
import type { Move } from "./move.js";
import type { Setup } from "./options.js";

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

/** What a player is playing for: the most points, or the best chance of winning. */
export type Goal = "points" | "win";

export interface Solvers<Context = unknown, M extends Move = Move> {
  points?(setup: Setup): Promise<Result<Solver<Context, M>>>;
  win?(setup: Setup): Promise<Result<Solver<Context, M>>>;
}
