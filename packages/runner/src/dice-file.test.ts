import { attempt } from "@dicelog/engine/basics";
import { expect, it } from "vitest";
import { parseDiceFile } from "./dice-file.js";

const read = (text) => {
  const { left, right } = attempt(() => parseDiceFile(text, 6));
  return left ? `${left.line}: ${left.message}` : right.codes.join("");
};

it.each([
  "3;4\n5;6",
  '"3","4"\n"5","6"',
  "3.0,4.0\n5.00,6",
  "3E+00,4.0e0\n５,６",
  "3,0;4,0\n5,0;6,0",
  "Die 1,Die 2\n3,4\n5,6",
  "sep=;\nLesson two\nd1;d2\n3;4\n;\n5;6",
  "3\t4\n5\t6\n",
  "3,4,\n5,6",
  ",3,4\n,5,6",
  "3,4,5\n6,,",
  "# a comment\n#1,2\n#####\n3 4  # Ann\n5 6",
])("reads %j", (text) => {
  expect(read(text)).toBe("3456");
});

it.each([
  ["#N/A,4\n2,3", '1: "#N/A" is not a face'],
  ["2,3\n#REF!", '2: "#REF!" is not a face'],
  ["###,4", '1: "###" is not a face'],
  ["3,\n5,6", "1: cell 2 is empty"],
  ["1,2\n,4\n5,6", "2: cell 1 is empty"],
  ["3.5,4", '1: "3.5" is not a face'],
  ["three,four\n5,6", '1: "three" is not a face'],
  ["3,4\nnext,turn", '2: "next" is not a face'],
  ["only words", '1: "only" is not a face'],
  ["turn,a,b\n1,3,4\n2,5,6", "1: the first column numbers the rows"],
])("refuses %j", (text, message) => {
  expect(read(text)).toContain(message);
});
