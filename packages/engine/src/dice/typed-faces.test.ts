import { expect, it } from "vitest";
import { attempt } from "../basics/refusal.js";
import { FaceReader, listedDice } from "./listed-dice.js";
import { formatThrow, parseThrow } from "./typed-faces.js";

const green = { name: "green", faces: ["brain", "brain", "Two Feet", "shot"] };
const tens = { name: "tens", faces: [0, 10, 2, 2] };

function outcomeOf(act) {
  const { left, right } = attempt(act);
  return left ? left.message : right;
}

it.each([
  ["10 12", [20, 20], [10, 12]],
  ["34", [8, 8], [3, 4]],
  ["shot, BRAIN", [green, green], [4, 1]],
  ["two feet two-feet 2", [green, green, green], [3, 3, 2]],
  ["green shot 7", [green, 8], [4, 7]],
  ["0 2 #4", [tens, tens, tens], [1, 3, 4]],
])("reads %j", (text, dice, faces) => {
  expect(parseThrow(text, dice)).toEqual(faces);
  expect(parseThrow(formatThrow(faces, dice), dice)).toEqual(faces);
});

it.each([
  ["10 12", [12, 12, 12, 12], "that is 2 faces"],
  ["1012", [20, 20], '"1012" is not a face; faces are 1 to 20'],
  ["8 8", [8, 4], '"8" is not a face; faces are 1 to 4'],
  ["brian", [green], 'of "green", which has brain, two-feet and shot'],
  ["1", [tens], 'of "tens", which has 0, 10 and 2'],
])("refuses %j", (text, dice, message) => {
  expect(outcomeOf(() => parseThrow(text, dice))).toContain(message);
});

it("takes numbers in a list as the log has them, and names the place of a face that its die lacks", () => {
  const dice = listedDice(new FaceReader(undefined).read("1000,shot\n2 0 9").list);
  const { faces, rest } = dice.throw([1000, green, tens, tens]);
  expect(faces).toEqual([1000, 4, 2, 1]);
  expect(outcomeOf(() => rest.throw([8]))).toBe('face 5 of the list: "9" is not a face; faces are 1 to 8');
});
