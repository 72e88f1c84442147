// Two-dice Pig for three, solved exactly by plain sweeps. It shares no code with dicelog.

/** The chance of each gain from 4 to 12. A single 1 loses the turn, and two lose the bank. */
const GAINS = [1, 2, 3, 4, 5, 4, 3, 2, 1].map((ways) => ways / 36);
const [LOSE_TURN, LOSE_ALL] = [10 / 36, 1 / 36];

/**
 * Banks and shares are always listed from the mover on.
 * @param {number} target
 */
export function solveForThree(target) {
  const shares = [0, 1, 2].map(() => new Float64Array(target ** 3).fill(1 / 3));
  const [own = new Float64Array(), next = own, last = own] = shares;
  const [mine = own, nexts = own] = [0, 1].map(() => new Float64Array(target + 13));
  const [rolling = own, passing = own] = [0, 1].map(() => new Float64Array(target + 13));

  /**
   * Works out one turn, leaves what rolling and passing are worth at each total, and gives how far the table moved.
   * @type {(a: number, b: number, c: number) => number}
   */
  function plan(a, b, c) {
    const after = (b * target + c) * target;
    const lost = LOSE_TURN * (last[after + a] ?? 0) + LOSE_ALL * (last[after] ?? 0);
    const lostToNext = LOSE_TURN * (own[after + a] ?? 0) + LOSE_ALL * (own[after] ?? 0);
    mine.fill(1, target);
    nexts.fill(0, target);
    let [roll, rollToNext] = [0, 0];
    for (let total = target - 1; total >= a; total--) {
      roll = lost;
      rollToNext = lostToNext;
      for (let gain = 0; gain < 9; gain++) {
        roll += (GAINS[gain] ?? 0) * (mine[total + 4 + gain] ?? 0);
        rollToNext += (GAINS[gain] ?? 0) * (nexts[total + 4 + gain] ?? 0);
      }
      const pass = last[after + total] ?? 0;
      mine[total] = Math.max(roll, pass);
      nexts[total] = pass > roll ? (own[after + total] ?? 0) : rollToNext;
      rolling[total] = roll;
      passing[total] = pass;
    }
    const here = (a * target + b) * target + c;
    const moved = Math.abs(roll - (own[here] ?? 0));
    own[here] = roll;
    next[here] = rollToNext;
    last[here] = 1 - roll - rollToNext;
    return moved;
  }

  // A few near ties flip for ever, so the sweeps stop once the mean change is tiny.
  for (let moved = target ** 3; moved > 1e-6 * target ** 3; ) {
    moved = 0;
    for (let sum = 3 * (target - 1); sum >= 0; sum--)
      for (let a = Math.min(sum, target - 1); a >= 0; a--)
        for (let b = Math.min(sum - a, target - 1); b >= 0 && sum - a - b < target; b--) moved += plan(a, b, sum - a - b);
  }

  return {
    opening: shares.map((table) => table[0] ?? 0),
    /**
     * What a move gives away against the best one.
     * @type {(banks: readonly number[], points: number, move: string) => number}
     */
    costOf([a = 0, b = 0, c = 0], points, move) {
      if (a + points >= target) return move === "pass" ? 0 : LOSE_TURN;
      plan(a, b, c);
      return (mine[a + points] ?? 0) - ((move === "pass" ? passing : rolling)[a + points] ?? 0);
    },
  };
}
