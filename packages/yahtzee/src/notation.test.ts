import { tidyTyped } from "@dicelog/engine/basics";
import { expect, it } from "vitest";
import { formatMove, yahtzeeNotation } from "./notation.js";
import { YACHT, YAHTZEE, YATZY } from "./rules.js";

function read(text, rules = YAHTZEE) {
  const { left, right } = yahtzeeNotation.parse(tidyTyped(text), { rules });
  return left?.message ?? formatMove(right[0]);
}

it.each([
  ["keep 3 3 5", "keep 3 3 5"],
  ["  KEEP 533 ", "keep 3 3 5"],
  ["keep 3,3, 5", "keep 3 3 5"],
  ["k335", "keep 3 3 5"],
  ["Roll", "roll"],
  ["score full-house", "score full-house"],
  ["full house", "score full-house"],
  ["fh", "score full-house"],
  ["score fu", "score full-house"],
  ["threes", "score threes"],
  ["three of", "score three-of-a-kind"],
  ["y", "score yahtzee"],
  ["6s", "score sixes"],
])("reads %j as %s", (text, move) => {
  expect(read(text)).toBe(move);
});

it.each([
  ["three", "could be threes or three-of-a-kind"],
  ["ful huose", "Did you mean full-house?"],
  ["kepe 3 3", "Did you mean keep?"],
  ["keep 7", '"7" is not a face'],
  ["keep", "keep needs faces"],
  ["335", "type keep 335"],
  ["score", "needs a box"],
])("explains %j", (text, message) => {
  expect(read(text)).toContain(message);
});

it("knows only its own game's boxes", () => {
  expect(read("ls", YACHT)).toBe("score little-straight");
  expect(read("two pairs", YATZY)).toBe("score two-pairs");
  expect(read("two pairs")).toContain("is not a box");
});
