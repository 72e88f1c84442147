import type { Unit } from "@dicelog/engine";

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
