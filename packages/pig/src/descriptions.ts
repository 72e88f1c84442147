import { counted } from "@dicelog/engine/basics";
import type { Description } from "@dicelog/engine/game";
import { BIG_PIG, PIG, PIG_ONE_DIE, type PigRules } from "./rules.js";

function describeRolls({ dice, outcome }: PigRules): string {
  const oneOne = "a 1, you lose the turn's points, and the turn ends.";
  const twoOnes = dice > 2 ? "Two or more 1s" : "Two 1s";
  if (outcome !== PIG.outcome && outcome !== BIG_PIG.outcome)
    return "This house rule has its own way to judge a roll, which adds points, or loses the turn's points or the bank.";
  if (dice === 1) return `A roll adds its face to the turn's points. But if it is ${oneOne}`;
  const plain = `A roll adds its sum to the turn's points. But if one die shows ${oneOne}`;
  return outcome === PIG.outcome
    ? `${plain} ${twoOnes} lose your whole bank as well.`
    : `${plain} ${twoOnes} are lucky, and add 25. Any other double adds twice its sum.`;
}

const SUMMARIES = new Map([
  [
    PIG,
    "Two dice. Roll until you pass and bank the points. One 1 loses the turn's points; two lose the bank.",
  ],
  [PIG_ONE_DIE, "Pig with one die. A 1 loses the turn's points, and the bank is never lost."],
  [
    BIG_PIG,
    "Pig where two 1s add 25 and any other double adds twice its sum. One 1 loses the turn's points.",
  ],
]);

export function descriptionOf(rules: PigRules): Description {
  const dice = `${counted(rules.dice, "die", "dice")}${rules.sides === 6 ? "" : ` of ${rules.sides} sides`}`;
  return {
    name: rules.name,
    summary: SUMMARIES.get(rules) ?? `Pig under a house rule, with ${dice}.`,
    rules: [
      `Be the first to bank {target} points. Your turn opens with a roll of ${dice}.`,
      describeRolls(rules),
      "After a roll that scores, you choose: roll again for more, or bank the turn's points and hand over the dice. Points win nothing until they are banked.",
    ],
  };
}
