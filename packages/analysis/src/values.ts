import type { Move, Unit, Valuation } from "@dicelog/engine/game";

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

export function bestMoveBy<Context, M extends Move>(
  valuation: Valuation<Context, M>,
  context: Context,
  legalMoves: () => readonly M[],
): M {
  return valuation.bestMove?.(context) ?? bestAmong(valuation, context, legalMoves());
}

export function bestAmong<Context, M extends Move>(
  valuation: Valuation<Context, M>,
  context: Context,
  moves: readonly M[],
): M {
  const sign = signOf(valuation);
  const worth = (move: M): number => sign * valuation.moveValue(context, move);
  const best = bestOf(moves, worth);
  if (!valuation.tieBreak) return best;
  const least = worth(best) - TOLERANCE;
  return bestOf(
    moves.filter((move) => worth(move) >= least),
    (move) => valuation.tieBreak?.(context, move) ?? 0,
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
export function marked(figure: string, exact: boolean | undefined): string {
  return exact === false ? `~${figure}` : figure;
}
