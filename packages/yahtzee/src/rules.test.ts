import { allThrows } from "@dicelog/engine";
import { expect, it } from "vitest";
import { entryFor } from "./card.js";
import { FULL_HOUSE, MODEL_CARDS, written } from "./laws/model-cards.js";
import { YACHT, YAHTZEE, YAHTZEE_CHANCE, YAHTZEE_FULL_HOUSE, YATZY } from "./rules.js";

const throws = [...allThrows(5)];

it.each([YAHTZEE, YATZY, YACHT, YAHTZEE_CHANCE, YAHTZEE_FULL_HOUSE])(
  "$name scores every box rightly for all 7,776 throws",
  (rules) => {
    const card = MODEL_CARDS[rules.name].boxes;
    expect(rules.boxes.map(({ name }) => name)).toEqual(Object.keys(card));
    for (const { name, score } of rules.boxes) {
      expect(
        throws.filter((faces) => score(faces) !== card[name](written(faces))),
        name,
      ).toEqual([]);
    }
  },
);

it("puts the 300 full houses, and no other throw, in the classroom's full-house box", () => {
  const placed = throws.filter(
    (faces) => YAHTZEE_FULL_HOUSE.boxes[YAHTZEE_FULL_HOUSE.boxFor(faces)].name === "full-house",
  );
  expect(placed).toEqual(throws.filter((faces) => FULL_HOUSE.test(written(faces))));
  expect(placed).toHaveLength(300);
});

it.each([
  [56, 0],
  [57, 35],
  [62, 35],
  [63, 0],
])("pays for a six on an upper total of %i a bonus of %i", (upper, bonus) => {
  expect(entryFor(YAHTZEE, { filled: 0, upper, bonusIsOpen: false }, [1, 2, 3, 4, 6], 5).upperBonus).toBe(
    bonus,
  );
});
