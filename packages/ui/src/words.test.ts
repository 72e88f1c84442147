import fc from "fast-check";
import { expect, it } from "vitest";
import { initialsOf } from "./words.js";

it.each([
  ["Ann,Computer", "A,C"],
  ["Grandma Josephine,Grandma Patricia,Al,Amy", "GJ,GP,Al,Am"],
  ["Player 1,Player 2,Player 10", "P1,P2,10"],
  ["Anna,Anne,🎲", "#1,#2,🎲"],
])("tells %s apart", (names, marks) => {
  expect(initialsOf(names.split(",")).join()).toBe(marks);
});

it("never gives two players one mark", () => {
  const name = fc.string({ unit: fc.constantFrom(..."aAb #12"), minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(
      fc.array(name, { maxLength: 10 }),
      (names) => new Set(initialsOf(names)).size === names.length,
    ),
    { seed: 1, numRuns: 2000 },
  );
});
