import { allThrows } from "@dicelog/engine";
import { outcomeOfRoll, type PigRules, type RollOutcome } from "../rules.js";

export interface RollOdds {
  readonly loseTurn: number;
  readonly loseAll: number;
  /** The points that a roll can add, ascending, and the chance of each. */
  readonly gains: readonly number[];
  readonly chances: readonly number[];
}

export function rollOdds(rules: PigRules): RollOdds {
  const outcomes = allThrows(rules.dice).map((faces) => outcomeOfRoll(rules, faces));
  const chanceOf = (outcome: RollOutcome): number =>
    outcomes.filter((other) => other === outcome).length / outcomes.length;
  const gains = [...new Set(outcomes)].filter((outcome) => typeof outcome === "number").sort((a, b) => a - b);
  return {
    loseTurn: chanceOf("lose-turn"),
    loseAll: chanceOf("lose-all"),
    gains,
    chances: gains.map(chanceOf),
  };
}
