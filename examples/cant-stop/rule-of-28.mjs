// Michael Keller's Rule of 28, with the weights that Glenn and Aloi give.

/**
 * @typedef {Readonly<Record<number, number>>} Columns
 * @typedef {{ me: { score: number, camps: Columns }, turn: { steps: Columns } }} Game
 * @typedef {import("dicelog").ShortMove} Move
 */

/**
 * A climb is worth more the nearer its columns are to 7, and each new column costs 6.
 * @param {Columns} steps
 * @param {Move} move
 */
function worthOf(steps, { choice }) {
  const columns = [choice].flat().map(Number);
  const opened = new Set(columns.filter((column) => steps[column] === 0)).size;
  return columns.reduce((worth, column) => worth + 6 - Math.abs(column - 7), 0) - 6 * opened;
}

/**
 * A step counts more the further its column is from 7, and the first in a column counts twice.
 * @param {Columns} steps
 * @param {number[]} used
 */
function riskOf(steps, used) {
  const risk = used.reduce((total, column) => total + (steps[column] + 1) * (Math.abs(column - 7) + 1), 0);
  if (used.length < 3) return risk;
  const odd = used.filter((column) => column % 2 === 1).length;
  const isOneSided = used.every((column) => column < 8) || used.every((column) => column > 6);
  return risk + (odd === 3 ? 2 : 0) - (odd === 0 ? 2 : 0) + (isOneSided ? 4 : 0);
}

/** @param {Columns} tops */
export const ruleOf28 = (tops) => ({
  name: "rule-of-28",
  about: "weighs each step by its column, and stops once they come to 28",
  /** @type {(game: Game, moves: readonly Move[]) => Move | string} */
  choose({ me, turn: { steps } }, moves) {
    if (moves[0].type === "climb")
      return moves.reduce((best, move) => (worthOf(steps, move) > worthOf(steps, best) ? move : best));
    const used = Object.keys(tops)
      .map(Number)
      .filter((column) => steps[column] > 0);
    const topped = used.filter((column) => me.camps[column] + steps[column] === tops[column]).length;
    return me.score + topped >= 3 || riskOf(steps, used) >= 28 ? "stop" : "roll";
  },
});
