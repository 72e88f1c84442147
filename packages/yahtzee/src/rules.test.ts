import { allThrows, sum } from "@dicelog/engine";
import { expect, it } from "vitest";
import { entryFor } from "./card.js";
import { YACHT, YAHTZEE, YAHTZEE_CHANCE, YAHTZEE_FULL_HOUSE, YATZY } from "./rules.js";

// The rules said again, as patterns over the faces in descending order.
const FULL_HOUSE = /^(.)\1\1(?!\1)(.)\2$|^(.)\3(?!\3)(.)\4\4$/;
const digits = (text) => sum([...text].map(Number));
const fixed = (pattern, points) => (hand) => (pattern.test(hand) ? points : 0);
const all = (pattern) => (hand) => (pattern.test(hand) ? digits(hand) : 0);
const those = (pattern) => (hand) => digits(pattern.exec(hand)?.[0] ?? "");
const upper = Object.fromEntries(
  ["ones", "twos", "threes", "fours", "fives", "sixes"].map((box, index) => [
    box,
    those(RegExp(`${index + 1}+`)),
  ]),
);
const fiveAlike = fixed(/(.)\1{4}/, 50);

const CARDS = [
  [
    YAHTZEE,
    {
      ...upper,
      "three-of-a-kind": all(/(.)\1\1/),
      "four-of-a-kind": all(/(.)\1{3}/),
      "full-house": fixed(FULL_HOUSE, 25),
      "small-straight": fixed(/6+5+4+3|5+4+3+2|4+3+2+1/, 30),
      "large-straight": fixed(/65432|54321/, 40),
      chance: digits,
      yahtzee: fiveAlike,
    },
  ],
  [
    YATZY,
    {
      ...upper,
      "one-pair": those(/(.)\1/),
      "two-pairs": (hand) => 2 * digits(/(.)\1.*(?!\1)(.)\2/.exec(hand)?.slice(1).join("") ?? ""),
      "three-of-a-kind": those(/(.)\1\1/),
      "four-of-a-kind": those(/(.)\1{3}/),
      "full-house": all(FULL_HOUSE),
      "small-straight": fixed(/54321/, 15),
      "large-straight": fixed(/65432/, 20),
      chance: digits,
      yatzy: fiveAlike,
    },
  ],
  [
    YACHT,
    {
      ...upper,
      "four-of-a-kind": those(/(.)\1{3}/),
      "full-house": all(FULL_HOUSE),
      "little-straight": fixed(/54321/, 30),
      "big-straight": fixed(/65432/, 30),
      choice: digits,
      yacht: fiveAlike,
    },
  ],
  [YAHTZEE_CHANCE, { chance: digits }],
  [YAHTZEE_FULL_HOUSE, { chance: digits, "full-house": fixed(FULL_HOUSE, 30) }],
];

const throws = allThrows(5);
const written = (faces) => faces.toSorted().reverse().join("");

it.each(CARDS)("$name scores every box rightly for all 7,776 throws", (rules, card) => {
  expect(rules.boxes.map(({ name }) => name)).toEqual(Object.keys(card));
  for (const { name, score } of rules.boxes) {
    expect(
      throws.filter((faces) => score(faces) !== card[name](written(faces))),
      name,
    ).toEqual([]);
  }
});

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
