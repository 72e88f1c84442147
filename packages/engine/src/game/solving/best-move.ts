// Choosing a move by its value.
import type { ChartState } from "../chart-state.js";
import type { Move } from "../move.js";
import type { SolverValues } from "./solver.js";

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
  SolverValues<Context, M>,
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
