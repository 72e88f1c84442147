import type { Account, ChartState, Move, Step, Unit, Valuation } from "@dicelog/engine/game";
import type { Contest } from "./contest.js";
import type { Pacing } from "./pacing.js";

/** How far ahead a value looks. */
export type Horizon = "game" | "turn";

/** A valuation, with what dicelog's own solver can add to it. */
export interface Appraiser extends Omit<Valuation, "isExact">, Outlook {
  /** Whether the values of this state and of its moves have been shown to be those of best play. */
  isExact(state: ChartState): boolean;
  /** Whether a game's own solver says that these values are estimates. The laws hold any others to be exact. */
  admitsEstimate?(state: ChartState): boolean;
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

/** What every answer says of how far it looked. */
export interface Outlook {
  /** With `turn`, values are the points that the rest of the turn adds. */
  readonly horizon: Horizon;
  /** Why the turn stands in for the game, or why the values of a whole game are estimates. */
  readonly reason?: string;
}

export function outlookOf({ horizon, reason }: Appraiser): Outlook {
  return { horizon, ...(reason !== undefined && { reason }) };
}

export function valueAfter(valuation: Appraiser, step: Step, seat: number): number {
  return valuation.valueAfter?.(step, seat) ?? valuation.value(step.after, seat);
}

/** Values closer than this differ only by rounding, and count as equal. */
export const TOLERANCE = 1e-10;

/** The first of the moves with the highest value. */
function bestOf<M>(moves: readonly M[], worth: (move: M) => number): M {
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

/** What a value is multiplied by, so that more is better. */
export function signOf({ lowestWins }: { readonly lowestWins?: boolean }): number {
  return lowestWins ? -1 : 1;
}

/** To spread into a result. */
export function direction({ lowestWins }: { readonly lowestWins?: boolean }): { readonly lowestWins?: true } {
  return lowestWins ? { lowestWins } : {};
}

/** What it takes to choose a move. */
type MoveValues<Context = unknown, M extends Move = Move> = Pick<
  Valuation<Context, M>,
  "moveValue" | "tieBreak" | "bestMove" | "lowestWins"
>;

export function bestMoveBy<Context, M extends Move>(
  valuation: MoveValues<Context, M>,
  context: Context,
  legalMoves: () => readonly M[],
  state?: ChartState<Context>,
): M {
  return valuation.bestMove?.(context) ?? bestIn(valuation, context, legalMoves(), state);
}

export function bestAmong(valuation: MoveValues, state: ChartState, moves: readonly Move[]): Move {
  return bestIn(valuation, state.context, moves, state);
}

function bestIn<Context, M extends Move>(
  valuation: MoveValues<Context, M>,
  context: Context,
  moves: readonly M[],
  state: ChartState<Context> | undefined,
): M {
  const sign = signOf(valuation);
  const worth = (move: M): number => sign * valuation.moveValue(context, move, state);
  const best = bestOf(moves, worth);
  if (!valuation.tieBreak) return best;
  const least = worth(best) - TOLERANCE;
  return bestOf(
    moves.filter((move) => worth(move) >= least),
    (move) => valuation.tieBreak?.(context, move, state) ?? 0,
  );
}

/** A chance in whole percent, or finer near the ends, so that it never reads as certain or impossible when it is not. */
export function formatChance(chance: number): string {
  const margin = Math.min(chance, 1 - chance);
  if (margin > 1e-6 && margin < 0.001) return chance < 0.5 ? "under 0.1%" : "over 99.9%";
  return `${(100 * chance).toFixed(margin > 1e-6 && margin < 0.05 ? 1 : 0)}%`;
}

/** A cost that matters about as much in either unit. It ranks mistakes from different games. */
export const SERIOUS_COST: Readonly<Record<Unit, number>> = { "win-chance": 0.01, points: 3 };

/** Marks a figure that is an estimate. */
export function marked(figure: string, exact: boolean): string {
  return exact ? figure : `~${figure}`;
}
