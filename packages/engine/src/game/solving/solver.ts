import type { Result } from "../../basics/problem.js";
import type { ChartState } from "../chart-state.js";
import type { Move } from "../move.js";
import type { Setup } from "../options.js";

export type Unit = "win-chance" | "points";

/** What positions are worth under best play: a seat's chance of winning, or its expected final score. */
export interface SolverValues<Context = unknown, M extends Move = Move> {
  readonly unit: Unit;
  /** The engine sets this on the points of a game in which the lowest score wins. */
  readonly lowestWins?: true;
  value(state: ChartState<Context>, seat: number): number;
  /** The mover's `value` of the state that a legal move leads to. dicelog also passes the state that the context is of. */
  moveValue(context: Context, move: M, state?: ChartState<Context>): number;
  /** A short cut to what `bestOf` would pick from the legal moves. */
  bestMove?(context: Context): M;
  /** Between moves of equal value, the one that this rates highest is best. */
  tieBreak?(context: Context, move: M, state?: ChartState<Context>): number;
  /** Whether this position's values are exact. Without it, they are estimates unless dicelog can check them all. */
  isExact?(context: Context, state?: ChartState<Context>): boolean;
  /** A few words that are the same for all mistakes of one kind. */
  kindOfMistake?(chosen: M, best: M): string;
}

/** Told the share of the work that is done. Awaiting it lets the caller draw, or take a signal. */
export type Progress = (share: number) => Promise<void> | void;

/** What a move or a position comes to, in figures and then in sentences. */
export interface Account {
  readonly figures: Readonly<Record<string, number>>;
  /** On a scorecard: the chance that the turn ends in each box, likeliest first. */
  readonly endings?: readonly { readonly box: string; readonly chance: number }[];
  readonly words: readonly string[];
}

export interface Explainer<Context = unknown, M extends Move = Move> {
  /** `policy` plays the rest of the turn. */
  ofMove(context: Context, move: M, policy: Omit<SolverValues<Context, M>, "isExact">): Account;
  ofPosition(context: Context): Account;
  /** The one difference that decides between two moves, as a sentence about the better. */
  contrast?(better: Account, worse: Account): string;
}

export interface Solver<Context = unknown, M extends Move = Move, Opened = SolverValues<Context, M>> {
  /** A short name for the table, fit for a file. */
  readonly name: string;
  /** All that the table depends on. Equal rules give equal tables. */
  readonly rules: string;
  /** Another solver, whose table this one is given. */
  readonly needs?: Solver<Context, M>;
  solve(progress: Progress, needed?: Float64Array): Promise<Float64Array>;
  open(table: Float64Array, needed?: Float64Array): Opened;
}

/** What a player is playing for: the most points, the best chance of winning, or the most points from this turn. */
export type Goal = "points" | "win" | "turn";

export function hasOwnSolver({ solvers }: { readonly solvers: Solvers }): boolean {
  return (solvers.points ?? solvers.win) !== undefined;
}

export interface Solvers<Context = unknown, M extends Move = Move> {
  points?(setup: Setup): Promise<Result<Solver<Context, M>>>;
  win?(setup: Setup): Promise<Result<Solver<Context, M>>>;
  why?(setup: Setup): Promise<Result<Solver<Context, M, Explainer<Context, M>>>>;
}
