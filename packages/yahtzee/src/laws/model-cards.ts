// The reference model's scorecards, as patterns over the faces written highest first, such as "66531".
// They say the rules again on purpose, and must import nothing from them.

type Scorer = (written: string) => number;

export interface ModelCard {
  readonly boxes: Readonly<Record<string, Scorer>>;
  readonly upperBonus: number;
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

export const MODEL_CARDS = {
  yahtzee: {
    upperBonus: 35,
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
    upperBonus: 0,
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
  "yahtzee-chance": { upperBonus: 0, boxes: { chance: total } },
  "yahtzee-full-house": { upperBonus: 0, boxes: { chance: total, "full-house": fixed(FULL_HOUSE, 30) } },
} satisfies Record<string, ModelCard>;

export const JOKER_POINTS: Readonly<Record<string, number>> = {
  "full-house": 25,
  "small-straight": 30,
  "large-straight": 40,
};
