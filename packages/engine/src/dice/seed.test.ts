import { expect, it } from "vitest";
import { range } from "../basics/lists.js";
import { botPick, diceStream, drawFaces, freshDice, seededDice } from "./seed.js";

// These were worked out apart from this code, from docs/log-format.md. They must never change.
it("pins the faces of seeds", () => {
  expect(seededDice("42").throw(12).faces).toEqual([5, 2, 1, 5, 1, 6, 6, 4, 2, 2, 5, 6]);
  expect(seededDice("").throw(6).faces).toEqual([4, 5, 5, 3, 6, 5]);
  expect(seededDice("王/3").throw(6).faces).toEqual([5, 5, 4, 5, 6, 3]);
  expect(seededDice("42").throw(9).rest.throw(3).faces).toEqual([2, 5, 6]);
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
  const dice = diceStream("fair");
  expect(chiSquare(range(100_000).map(() => drawFaces(dice, 2)))).toBeLessThan(67);
});

it("gives neighbouring seeds unrelated dice", () => {
  const first = (seed) => seededDice(`${seed}`).throw(1).faces[0];
  expect(chiSquare(range(20_000).map((n) => [first(2 * n), first(2 * n + 1)]))).toBeLessThan(67);
});

it("throws every face from the system's generator, and no other", () => {
  expect(new Set(freshDice.throw(1000).faces)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});
