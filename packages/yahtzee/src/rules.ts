import { sum } from "@dicelog/engine/basics";
import {
  type Box,
  type Hand,
  hasAlike,
  hasRun,
  isFiveAlike,
  isFullHouse,
  type Scoring,
  sumOfAlike,
  sumOfTwoPairs,
  UPPER_BOXES,
  UPPER_NAMES,
  when,
} from "./boxes.js";

/** The figures that a variant may change. */
interface Figures {
  readonly rolls: number;
  readonly upperNeeded: number;
  readonly upperBonus: number;
  /** What five alike earn once their own box has scored. */
  readonly yahtzeeBonus: number;
}

export interface YahtzeeRules extends Figures {
  readonly name: string;
  readonly boxes: readonly Box[];
  /** How many of the boxes are the upper section. */
  readonly upperBoxes: number;
  /** By face, from 0: its upper box, or -1 if the card lacks that. */
  readonly upperBoxOf: readonly number[];
  readonly rounds: number;
  /** The box for five alike, or -1. */
  readonly fiveAlikeBox: number;
  readonly hasJoker: boolean;
  /** The box for five alike, if filling it changes what they do later: as a Joker, or by earning a bonus. */
  readonly yahtzeeBox?: number;
  /** In the classroom games the dice pick the box, filled or not. */
  readonly boxFor?: (hand: Hand) => number;
}

export interface CardChanges extends Partial<Figures> {
  readonly name: string;
  /** Each adds a box at the end of its section, replaces one, or with null removes it. */
  readonly boxes?: Readonly<Record<string, Scoring | null>>;
}

const FIVE_ALIKE_NAMES = ["yahtzee", "yatzy", "yacht"];

/** A variant is its base, but for these. */
export function varied(base: YahtzeeRules, changes: CardChanges): YahtzeeRules {
  const byName = new Map<string, Scoring | null>(base.boxes.map((box) => [box.name, box]));
  for (const [name, scoring] of Object.entries(changes.boxes ?? {})) byName.set(name, scoring);
  const names = [...new Set([...UPPER_NAMES, ...byName.keys()])];
  const boxes = names.flatMap((name): Box[] => {
    const scoring = byName.get(name);
    return scoring
      ? [{ name, score: scoring.score, jokerPoints: scoring.jokerPoints, about: scoring.about }]
      : [];
  });
  const upperBoxOf = UPPER_NAMES.map((name) => boxes.findIndex((box) => box.name === name));
  const fiveAlikeBox = boxes.findIndex(({ name }) => FIVE_ALIKE_NAMES.includes(name));
  const { name, rolls = base.rolls, upperNeeded = base.upperNeeded } = changes;
  const { upperBonus = base.upperBonus, yahtzeeBonus = base.yahtzeeBonus } = changes;
  const hasJoker = base.hasJoker && fiveAlikeBox >= 0;
  return {
    name,
    rolls,
    upperNeeded,
    upperBonus,
    yahtzeeBonus,
    boxes,
    upperBoxes: upperBoxOf.filter((box) => box >= 0).length,
    upperBoxOf,
    rounds: boxes.length,
    fiveAlikeBox,
    hasJoker,
    yahtzeeBox: hasJoker || (yahtzeeBonus > 0 && fiveAlikeBox >= 0) ? fiveAlikeBox : undefined,
    boxFor: base.boxFor,
  };
}

const BLANK: YahtzeeRules = {
  name: "",
  rolls: 3,
  upperNeeded: 63,
  upperBonus: 0,
  yahtzeeBonus: 0,
  boxes: [],
  upperBoxes: 0,
  upperBoxOf: [],
  rounds: 0,
  fiveAlikeBox: -1,
  hasJoker: false,
};

const UPPER_CARD: YahtzeeRules = { ...BLANK, boxes: UPPER_BOXES };

const A_HOUSE = "Three of one face and two of another";

function needing(what: string, fits: (hand: Hand) => boolean, points: number | "all dice"): Scoring {
  const worth = points === "all dice" ? "the sum of all five dice" : points;
  return { score: when(fits, points), about: `${what}. It scores ${worth}.` };
}

function takingJokers(what: string, fits: (hand: Hand) => boolean, points: number): Scoring {
  return { ...needing(what, fits, points), jokerPoints: points };
}

function alike(count: number, words: string): Scoring {
  return { score: sumOfAlike(count), about: `${words}. It scores the sum of just those dice.` };
}

const ANY_DICE: Scoring = { score: sum, about: "Any dice. It scores their sum." };
const FIVE_ALIKE = needing("Five dice alike", isFiveAlike, 50);

export const YAHTZEE: YahtzeeRules = varied(
  { ...UPPER_CARD, hasJoker: true },
  {
    name: "yahtzee",
    upperBonus: 35,
    yahtzeeBonus: 100,
    boxes: {
      "three-of-a-kind": needing("At least three dice alike", hasAlike(3), "all dice"),
      "four-of-a-kind": needing("At least four dice alike", hasAlike(4), "all dice"),
      "full-house": takingJokers(A_HOUSE, isFullHouse, 25),
      "small-straight": takingJokers("Four faces in a row, such as 2 3 4 5", hasRun(4), 30),
      "large-straight": takingJokers("Five faces in a row", hasRun(5), 40),
      chance: ANY_DICE,
      yahtzee: FIVE_ALIKE,
    },
  },
);

export const YATZY: YahtzeeRules = varied(UPPER_CARD, {
  name: "yatzy",
  upperBonus: 50,
  boxes: {
    "one-pair": alike(2, "Two dice alike, the highest pair if there are two"),
    "two-pairs": {
      score: sumOfTwoPairs,
      about: "Two pairs of different faces. It scores the sum of those four dice.",
    },
    "three-of-a-kind": alike(3, "Three dice alike"),
    "four-of-a-kind": alike(4, "Four dice alike"),
    "full-house": needing(A_HOUSE, isFullHouse, "all dice"),
    "small-straight": needing("1 2 3 4 5", hasRun(5, [1]), 15),
    "large-straight": needing("2 3 4 5 6", hasRun(5, [2]), 20),
    chance: ANY_DICE,
    yatzy: FIVE_ALIKE,
  },
});

export const YACHT: YahtzeeRules = varied(UPPER_CARD, {
  name: "yacht",
  boxes: {
    "four-of-a-kind": alike(4, "Four dice alike"),
    "full-house": needing(A_HOUSE, isFullHouse, "all dice"),
    "little-straight": needing("1 2 3 4 5", hasRun(5, [1]), 30),
    "big-straight": needing("2 3 4 5 6", hasRun(5, [2]), 30),
    choice: ANY_DICE,
    yacht: FIVE_ALIKE,
  },
});

export const YAHTZEE_CHANCE: YahtzeeRules = varied(
  { ...BLANK, boxFor: () => 0 },
  { name: "yahtzee-chance", rolls: 1, boxes: { chance: ANY_DICE } },
);

export const YAHTZEE_FULL_HOUSE: YahtzeeRules = varied(
  { ...YAHTZEE_CHANCE, boxFor: (hand) => (isFullHouse(hand) ? 1 : 0) },
  { name: "yahtzee-full-house", boxes: { "full-house": needing(A_HOUSE, isFullHouse, 30) } },
);
