import { counted, listWords } from "@dicelog/engine/basics";
import type { Description } from "@dicelog/engine/game";
import { YACHT, YAHTZEE, YAHTZEE_CHANCE, YAHTZEE_FULL_HOUSE, YATZY, type YahtzeeRules } from "./rules.js";

const SUMMARIES = new Map([
  [
    YAHTZEE,
    "Five dice, up to three rolls a turn, 13 boxes. 35 for an upper total of 63, and 100 for each further Yahtzee.",
  ],
  [YATZY, "The Nordic card: 15 boxes with pairs, fixed straights, and 50 for an upper total of 63."],
  [YACHT, "The older card: 12 boxes and no bonuses."],
  [
    YAHTZEE_CHANCE,
    "A classroom game with no decisions. Each player throws five dice once, and the highest sum wins.",
  ],
  [
    YAHTZEE_FULL_HOUSE,
    "A classroom game with no decisions. Two throws each: a full house is worth 30, any other overwrites chance.",
  ],
]);

const WHO_WINS = "The highest total wins, and a tie is shared.";

function classroomRules({ rounds }: YahtzeeRules): readonly string[] {
  const scoring =
    rounds === 1
      ? "Their sum goes in the chance box."
      : "A full house goes in the full house box, and the sum of any other dice in the chance box. A box that is already filled is overwritten, even by less.";
  return [
    `There is nothing to decide. The game has ${counted(rounds, "round")}, and each turn is one throw of five dice. ${scoring}`,
    WHO_WINS,
  ];
}

function scorecardRules(rules: YahtzeeRules): readonly string[] {
  const { rolls, boxes, upperBoxes, upperNeeded, upperBonus, yahtzeeBonus } = rules;
  const rerolls =
    rolls > 1
      ? ` Keep any that you like and throw the others again, up to ${counted(rolls - 1, "time")}.`
      : "";
  const upper = listWords(boxes.slice(0, upperBoxes).map(({ name }) => name));
  const ownBox = boxes[rules.yahtzeeBox ?? -1]?.name;
  return [
    `On your turn, throw five dice.${rerolls} Then you must fill one open box of your card, even if the dice score 0 there.`,
    `The game ends when all ${boxes.length} boxes are filled. ${WHO_WINS}`,
    upperBoxes > 0 &&
      upperBonus > 0 &&
      `The upper boxes are ${upper}. Once they add up to ${upperNeeded}, you earn a bonus of ${upperBonus}.`,
    ownBox &&
      yahtzeeBonus > 0 &&
      `Once you have scored in the ${ownBox} box, each further five alike earns ${yahtzeeBonus} more.`,
    rules.hasJoker &&
      `Once the ${ownBox} box is filled, even with 0, five alike must go in their own upper box. If that is filled, they are a Joker: they go in a lower box if one is open, and count as a full house or a straight. The joker option can loosen this, or turn it off.`,
  ].flatMap((paragraph) => paragraph || []);
}

export function descriptionOf(rules: YahtzeeRules): Description {
  return {
    name: rules.name,
    summary:
      SUMMARIES.get(rules) ??
      `A scorecard under a house rule, with ${counted(rules.rolls, "roll")} a turn and ${counted(rules.boxes.length, "box", "boxes")}.`,
    rules: rules.boxFor ? classroomRules(rules) : scorecardRules(rules),
  };
}
