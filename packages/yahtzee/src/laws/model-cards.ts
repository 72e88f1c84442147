// The reference model's scorecards, as patterns over the faces written highest first, such as "66531".
// The models say the rules again on purpose, and must import nothing from the rules.

import { dashed } from "@dicelog/engine/game";
import type { ScorecardChanges } from "../variant.js";

type Scorer = (written: string) => number;

export interface ModelCard {
  readonly boxes: Readonly<Record<string, Scorer>>;
  readonly upperBonus: number;
  readonly upperNeeded: number;
  readonly rolls: number;
  readonly yahtzeeBonus: number;
  /** The box for five alike, where that can earn a bonus or a Joker. */
  readonly own: string;
  /** What a Joker scores, on a card that has them. */
  readonly jokers?: Readonly<Record<string, number>>;
  readonly isClassroom?: boolean;
}

export function written(faces: readonly number[]): string {
  return faces.toSorted().reverse().join("");
}

const total: Scorer = (hand) => [...hand].reduce((points, face) => points + Number(face), 0);
const fixed =
  (pattern: RegExp, points: number): Scorer =>
  (hand) =>
    pattern.test(hand) ? points : 0;
const allDice =
  (pattern: RegExp): Scorer =>
  (hand) =>
    pattern.test(hand) ? total(hand) : 0;
const thoseDice =
  (pattern: RegExp): Scorer =>
  (hand) =>
    total(pattern.exec(hand)?.[0] ?? "");

export const FULL_HOUSE = /^(.)\1\1(?!\1)(.)\2$|^(.)\3(?!\3)(.)\4\4$/;
export const FIVE_ALIKE = /(.)\1{4}/;

export const UPPER: readonly string[] = ["ones", "twos", "threes", "fours", "fives", "sixes"];
const upperSection = Object.fromEntries(UPPER.map((box, index) => [box, thoseDice(RegExp(`${index + 1}+`))]));

export const JOKER_POINTS: Readonly<Record<string, number>> = {
  "full-house": 25,
  "small-straight": 30,
  "large-straight": 40,
};

const USUAL = { upperBonus: 0, upperNeeded: 63, rolls: 3, yahtzeeBonus: 0, own: "" };
const CLASSROOM = { ...USUAL, isClassroom: true };

export const MODEL_CARDS: Readonly<Record<string, ModelCard>> = {
  yahtzee: {
    ...USUAL,
    upperBonus: 35,
    yahtzeeBonus: 100,
    own: "yahtzee",
    jokers: JOKER_POINTS,
    boxes: {
      ...upperSection,
      "three-of-a-kind": allDice(/(.)\1\1/),
      "four-of-a-kind": allDice(/(.)\1{3}/),
      "full-house": fixed(FULL_HOUSE, 25),
      "small-straight": fixed(/6+5+4+3|5+4+3+2|4+3+2+1/, 30),
      "large-straight": fixed(/65432|54321/, 40),
      chance: total,
      yahtzee: fixed(FIVE_ALIKE, 50),
    },
  },
  yatzy: {
    ...USUAL,
    upperBonus: 50,
    boxes: {
      ...upperSection,
      "one-pair": thoseDice(/(.)\1/),
      "two-pairs": (hand) => 2 * total(/(.)\1.*(?!\1)(.)\2/.exec(hand)?.slice(1).join("") ?? ""),
      "three-of-a-kind": thoseDice(/(.)\1\1/),
      "four-of-a-kind": thoseDice(/(.)\1{3}/),
      "full-house": allDice(FULL_HOUSE),
      "small-straight": fixed(/54321/, 15),
      "large-straight": fixed(/65432/, 20),
      chance: total,
      yatzy: fixed(FIVE_ALIKE, 50),
    },
  },
  yacht: {
    ...USUAL,
    boxes: {
      ...upperSection,
      "four-of-a-kind": thoseDice(/(.)\1{3}/),
      "full-house": allDice(FULL_HOUSE),
      "little-straight": fixed(/54321/, 30),
      "big-straight": fixed(/65432/, 30),
      choice: total,
      yacht: fixed(FIVE_ALIKE, 50),
    },
  },
  "yahtzee-chance": { ...CLASSROOM, boxes: { chance: total } },
  "yahtzee-full-house": { ...CLASSROOM, boxes: { chance: total, "full-house": fixed(FULL_HOUSE, 30) } },
};

/** A house rule's own functions are their only statement, so the model takes them as they are. */
export function withChanges(
  base: ModelCard,
  { name: _, boxes: given = {}, ...figures }: ScorecardChanges,
): ModelCard {
  const boxes = { ...base.boxes };
  const jokers = { ...base.jokers };
  for (const [typed, score] of Object.entries(given)) {
    const box = dashed(typed);
    delete jokers[box];
    if (score) boxes[box] = (hand) => score([...hand].map(Number).reverse());
    else delete boxes[box];
  }
  const upperFirst = [...UPPER.filter((box) => box in boxes), ...Object.keys(boxes)];
  return {
    ...base,
    ...Object.fromEntries(Object.entries(figures).filter(([, figure]) => figure !== undefined)),
    boxes: { ...Object.fromEntries(upperFirst.map((box) => [box, total])), ...boxes },
    own: Object.keys(boxes).find((box) => /^(yahtzee|yatzy|yacht)$/.test(box)) ?? "",
    jokers:
      base.jokers && Object.keys(boxes).some((box) => /^(yahtzee|yatzy|yacht)$/.test(box))
        ? jokers
        : undefined,
  };
}
