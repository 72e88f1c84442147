import { itemAt } from "@dicelog/engine/basics";

/** A player's points so far, and the chance of each number more. */
export interface FinalScore {
  readonly total: number;
  readonly toCome: Float64Array;
}

/** The share of a win that each final score takes against these rivals, whose cards are independent. Any higher score takes it all. */
export function sharesAgainst(rivals: readonly FinalScore[]): Float64Array {
  const shares = new Float64Array(Math.max(0, ...rivals.map(({ total, toCome }) => total + toCome.length)));
  const below = new Float64Array(rivals.length);
  // Entry n is the chance that no rival is ahead and n are level.
  const level = new Float64Array(rivals.length + 1);
  for (let score = 0; score < shares.length; score++) {
    level.fill(0)[0] = 1;
    for (const [rival, { total, toCome }] of rivals.entries()) {
      const equal = score < total ? 0 : (toCome[score - total] ?? 0);
      const less = itemAt(below, rival);
      for (let ties = rival + 1; ties >= 0; ties--)
        level[ties] = itemAt(level, ties) * less + (ties > 0 ? itemAt(level, ties - 1) * equal : 0);
      below[rival] = less + equal;
    }
    shares[score] = level.reduce((share, chance, ties) => share + chance / (ties + 1), 0);
  }
  return shares;
}

export function expectedShare(shares: Float64Array, { total, toCome }: FinalScore): number {
  let share = 0;
  for (let points = 0; points < toCome.length; points++)
    share += (toCome[points] ?? 0) * (total + points < shares.length ? (shares[total + points] ?? 0) : 1);
  return Math.min(1, share);
}
