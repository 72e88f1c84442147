/**
 * @typedef {Readonly<Record<string, readonly number[]>>} Rows
 * @typedef {import("dicelog").ShortMove} Move
 */

/**
 * How many boxes a move would skip. Passing skips none, but gains nothing either.
 * @param {Rows} rows
 * @param {Rows} sheet
 * @param {Move} move
 */
function skippedBy(rows, sheet, { choice }) {
  if (!Array.isArray(choice)) return Number.POSITIVE_INFINITY;
  const [row, box] = choice;
  return rows[row].indexOf(box) - rows[row].indexOf(sheet[row].at(-1) ?? 0) - 1;
}

/** @param {Rows} rows */
export const tidy = (rows) => ({
  name: "tidy",
  about: "crosses the box that skips fewest, if that is at most one, or at most three to avoid a miss",
  /** @type {(game: { step: string, me: { sheet: Rows }, turn: { crosses: number } }, moves: readonly Move[]) => Move | string} */
  choose({ step, me, turn }, moves) {
    const [best] = moves.toSorted((a, b) => skippedBy(rows, me.sheet, a) - skippedBy(rows, me.sheet, b));
    return skippedBy(rows, me.sheet, best) <= (step === "coloured" && turn.crosses === 0 ? 3 : 1)
      ? best
      : "pass";
  },
});
