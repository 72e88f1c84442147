import { ok } from "dicelog";

/** @typedef {import("./one-die.mjs").Context} Context */

/** Entry n is what a player can expect from n more throws. */
async function solve() {
  const table = [0];
  for (const later of [0, 1, 2])
    table.push([1, 2, 3, 4, 5, 6].reduce((mean, face) => mean + Math.max(face, table[later] ?? 0) / 6, 0));
  return Float64Array.from(table);
}

/** @param {Float64Array} table */
function open(table) {
  /** @type {(context: Context, move: { type: string }) => number} */
  const moveValue = ({ face, throwsLeft }, { type }) => (type === "stop" ? face : (table[throwsLeft] ?? 0));
  /** @type {(state: { awaits: string, context: Context }, seat: number) => number} */
  function value({ awaits, context }, seat) {
    if (seat !== context.seat || awaits === "nothing") return context.scores[seat] || (table[3] ?? 0);
    const byRolling = moveValue(context, { type: "roll" });
    return awaits === "dice" ? byRolling : Math.max(byRolling, context.face);
  }
  return { unit: /** @type {const} */ ("points"), value, moveValue, isExact: () => true };
}

export const points = async () => ok({ name: "one-die", rules: "three throws of six sides", solve, open });
