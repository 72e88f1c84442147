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

// Fair dice pass each bound once in a thousand times.
it.each([
  [7, 22.5],
  [20, 43.9],
  [1000, 1143],
])("throws a fair die of %i sides, beside one of another kind", (sides, bound) => {
  const dice = diceStream("fair");
  const counts = Array(sides).fill(0);
  for (const _ of range(200 * sides)) counts[drawFaces(dice, [3, sides])[1] - 1]++;
  expect(counts).toHaveLength(sides);
  expect(counts.reduce((total, count) => total + (count - 200) ** 2 / 200, 0)).toBeLessThan(bound);
});

it("gives a die of any kind the seed's next number below its sides", () => {
  const labelled = { name: "abc", faces: [..."abcdef"] };
  expect(seededDice("42").throw([6, labelled, 6]).faces).toEqual([5, 2, 1]);
  expect(seededDice("42").throw([1000, 20, 7, 2]).faces).toEqual([764, 4, 1, 2]);
});

it("gives neighbouring seeds unrelated dice", () => {
  const first = (seed) => seededDice(`${seed}`).throw(1).faces[0];
  expect(chiSquare(range(20_000).map((n) => [first(2 * n), first(2 * n + 1)]))).toBeLessThan(67);
});

it("throws every face from the system's generator, and no other", () => {
  expect(new Set(freshDice.throw(1000).faces)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});
