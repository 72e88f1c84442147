import { sum } from "@dicelog/engine/basics";
import {
  type Box,
  box,
  type Hand,
  hasAlike,
  hasRun,
  isFiveAlike,
  isFullHouse,
  sumOfAlike,
  sumOfTwoPairs,
  UPPER_BOXES,
  when,
} from "./boxes.js";

export interface YahtzeeRules {
  readonly name: string;
  readonly boxes: readonly Box[];
  /** How many of the boxes are the upper section. */
  readonly upperBoxes: number;
  readonly upperBonus: number;
  readonly rolls: number;
  readonly rounds: number;
  /** Once this box is filled, five alike earn a bonus and may be a Joker. */
  readonly yahtzeeBox?: number;
  /** In the classroom games the dice pick the box, filled or not. */
  readonly boxFor?: (hand: Hand) => number;
}

function scorecard(name: string, upperBonus: number, lower: readonly Box[]): YahtzeeRules {
  const boxes = [...UPPER_BOXES, ...lower];
  return { name, boxes, upperBoxes: UPPER_BOXES.length, upperBonus, rolls: 3, rounds: boxes.length };
}

const standardCard = scorecard("yahtzee", 35, [
  box("three-of-a-kind", when(hasAlike(3), "all dice")),
  box("four-of-a-kind", when(hasAlike(4), "all dice")),
  box("full-house", when(isFullHouse, 25), 25),
  box("small-straight", when(hasRun(4), 30), 30),
  box("large-straight", when(hasRun(5), 40), 40),
  box("chance", sum),
  box("yahtzee", when(isFiveAlike, 50)),
]);

export const YAHTZEE: YahtzeeRules = { ...standardCard, yahtzeeBox: standardCard.boxes.length - 1 };

export const YATZY: YahtzeeRules = scorecard("yatzy", 50, [
  box("one-pair", sumOfAlike(2)),
  box("two-pairs", sumOfTwoPairs),
  box("three-of-a-kind", sumOfAlike(3)),
  box("four-of-a-kind", sumOfAlike(4)),
  box("full-house", when(isFullHouse, "all dice")),
  box("small-straight", when(hasRun(5, [1]), 15)),
  box("large-straight", when(hasRun(5, [2]), 20)),
  box("chance", sum),
  box("yatzy", when(isFiveAlike, 50)),
]);

export const YACHT: YahtzeeRules = scorecard("yacht", 0, [
  box("four-of-a-kind", sumOfAlike(4)),
  box("full-house", when(isFullHouse, "all dice")),
  box("little-straight", when(hasRun(5, [1]), 30)),
  box("big-straight", when(hasRun(5, [2]), 30)),
  box("choice", sum),
  box("yacht", when(isFiveAlike, 50)),
]);

export const YAHTZEE_CHANCE: YahtzeeRules = {
  name: "yahtzee-chance",
  boxes: [box("chance", sum)],
  upperBoxes: 0,
  upperBonus: 0,
  rolls: 1,
  rounds: 1,
  boxFor: () => 0,
};

export const YAHTZEE_FULL_HOUSE: YahtzeeRules = {
  ...YAHTZEE_CHANCE,
  name: "yahtzee-full-house",
  boxes: [box("chance", sum), box("full-house", when(isFullHouse, 30))],
  rounds: 2,
  boxFor: (hand) => (isFullHouse(hand) ? 1 : 0),
};
