// What a win is worth. Nobody winning is worth nothing to anyone.

/**
 * `rivals`: every game has a winner, so the shares add up to 1. `together`: all win, or nobody does, as in a solitaire.
 * `mixed`: some can win without the others, and yet all can lose.
 */
export type Contest = "rivals" | "together" | "mixed";

/** The kind of contest that can end with each of these lists of winners. */
export function contestOf(endings: readonly (readonly number[])[], seats: number): Contest {
  if (seats === 1) return "together";
  if (endings.every(({ length }) => length > 0)) return "rivals";
  return endings.every(({ length }) => length === 0 || length === seats) ? "together" : "mixed";
}

/** Rivals who tie split the win. Where all win together, each has the whole of it. */
export function shareOf(winners: readonly number[], seat: number, contest: Contest): number {
  if (!winners.includes(seat)) return 0;
  return contest === "together" ? 1 : 1 / winners.length;
}
