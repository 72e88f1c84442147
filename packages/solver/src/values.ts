import type { Account, ChartState, Goal, Move, SolverValues, Step, Unit } from "@dicelog/engine/game";
import type { Contest } from "./contest.js";
import type { Pacing } from "./pacing.js";

/** A goal that looks to the end of the game. */
export type WholeGoal = Exclude<Goal, "turn">;

/** How far ahead a value looks. */
export type Horizon = "game" | "turn";

/** A valuation, with what dicelog's own solver can add to it. */
export interface Valuation extends Omit<SolverValues, "isExact">, Outlook {
  /** Whether the values of this state and of its moves have been shown to be those of best play. */
  isExact(state: ChartState): boolean;
  /** Whether a game's own solver says that these values are estimates. The laws hold any others to be exact. */
  admitsEstimate?(state: ChartState): boolean;
  /** Present if the values were learned: a gap between two moves that is smaller than this may be their own error. */
  readonly margin?: number;
  readonly gamesLearnedFrom?: number;
  /** Absent where a game's own solver gives the values, and for a turn. */
  readonly contest?: Contest;
  /** Does any long work that this state needs, in slices. Without it the work is done when a value is asked for. */
  prepare?(state: ChartState, pacing: Pacing): Promise<void>;
  /** Where a seat stands after a step, for a review. */
  valueAfter?(step: Step, seat: number): number;
  /** How many positions were solved to value this one. */
  statesBehind(state: ChartState): number;
  accountOf?(state: ChartState, move: Move): Account;
}

export interface Unsolved {
  readonly refusal: string;
  /** Whether the game is at fault, and not its size, so that learning it would be no use. */
  readonly hasNoValue: boolean;
}

/** What every answer says of how far it looked. */
export interface Outlook {
  /** With `turn`, values are the points that the rest of the turn adds. */
  readonly horizon: Horizon;
  /** Learned values come from self-play, and are never exact. */
  readonly method: "solved" | "learned";
  /** Why the game was not solved, or why its solved values are estimates. */
  readonly reason?: string;
}

export function outlookOf({ horizon, method, reason }: Valuation): Outlook {
  return { horizon, method, ...(reason !== undefined && { reason }) };
}

export function valueAfter(valuation: Valuation, step: Step, seat: number): number {
  return valuation.valueAfter?.(step, seat) ?? valuation.value(step.after, seat);
}

export function formatValue(unit: Unit, value: number): string {
  return unit === "points" ? value.toFixed(2) : `${(100 * value).toFixed(2)}%`;
}

/** A gain or loss, always with its sign. */
export function formatChange(unit: Unit, change: number): string {
  const size = formatValue(unit, Math.abs(change));
  return `${change < 0 && /[1-9]/.test(size) ? "-" : "+"}${size}`;
}

/** A cost that matters about as much in either unit. It ranks mistakes from different games. */
export const SERIOUS_COST: Readonly<Record<Unit, number>> = { "win-chance": 0.01, points: 3 };

/** Marks a figure that is an estimate. */
export function marked(figure: string, exact: boolean): string {
  return exact ? figure : `~${figure}`;
}
