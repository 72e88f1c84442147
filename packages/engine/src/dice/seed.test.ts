import { expect, it } from "vitest";
import { range } from "../result/lists.js";
import { botPick, seededDice } from "./seed.js";

// These were worked out apart from this code, from docs/log-format.md. They must never change.
it("pins the faces of seeds", () => {
  expect(seededDice("42").draw(12)).toEqual([5, 2, 1, 5, 1, 6, 6, 4, 2, 2, 5, 6]);
  expect(seededDice("").draw(6)).toEqual([4, 5, 5, 3, 6, 5]);
  expect(seededDice("王/3").draw(6)).toEqual([5, 5, 4, 5, 6, 3]);
  expect(seededDice("42", 9).draw(3)).toEqual([2, 5, 6]);
});

it("pins the random bot's picks", () => {
  expect(range(5).map((seq) => botPick("42", seq, 44))).toEqual([24, 21, 4, 23, 31]);
});

/** Of the 36 pairs of faces. With 35 degrees of freedom, fair dice pass 67 once in a thousand times. */
function chiSquare(pairs) {
  const counts = Array(36).fill(0);
  for (const [a, b] of pairs) counts[6 * a + b - 7]++;
  const expected = pairs.length / 36;
  return counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
}

it("throws fair dice", () => {
  const dice = seededDice("fair");
  expect(chiSquare(range(100_000).map(() => dice.draw(2)))).toBeLessThan(67);
});

it("gives neighbouring seeds unrelated dice", () => {
  const first = (seed) => seededDice(`${seed}`).draw(1)[0];
  expect(chiSquare(range(20_000).map((n) => [first(2 * n), first(2 * n + 1)]))).toBeLessThan(67);
});
