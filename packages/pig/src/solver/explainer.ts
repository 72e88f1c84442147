import { counted, formatChance } from "@dicelog/engine/basics";
import { type Account, bestMoveBy, type Explainer, type SolverValues } from "@dicelog/engine/game";
import { bankOf, type PigContext, rivalBankOf } from "../context.js";
import { MOVES, type PigMove } from "../moves.js";
import { wins } from "../rules.js";
import { meanGainOf, type RollOdds } from "./roll-odds.js";

export function pigExplainer(
  odds: RollOdds,
  valuation: SolverValues<PigContext, PigMove>,
): Explainer<PigContext, PigMove> {
  const loseChance = odds.loseTurn + odds.loseAll;
  const meanGain = meanGainOf(odds) / (1 - loseChance);

  function ofMove(context: PigContext, { type }: PigMove): Account {
    const { points, target } = context;
    const bank = bankOf(context);
    if (type === "pass") {
      const toGo = Math.max(0, target - bank - points);
      const then = toGo === 0 ? "which wins" : `and hands over the dice with ${toGo} to go`;
      return {
        figures: { bank: bank + points, toGo },
        words: [`It makes the bank ${bank + points}, ${then}.`],
      };
    }
    const bankAtRisk = odds.loseAll > 0 ? bank : 0;
    const words = [
      `It risks the ${counted(points, "point")} in hand, which ${formatChance(loseChance)} of rolls lose.`,
      ...(bankAtRisk > 0 ? [`${formatChance(odds.loseAll)} of rolls lose the bank of ${bank} as well.`] : []),
      `The rest add ${meanGain.toFixed(1)} on average.`,
    ];
    return {
      figures: { atRisk: points, loseChance, bankAtRisk, loseBankChance: odds.loseAll, meanGain },
      words,
    };
  }

  function ofPosition(context: PigContext): Account {
    let passAt = context.points;
    const rollsOn = (points: number): boolean =>
      !wins(bankOf(context) + points, context.target) &&
      bestMoveBy(valuation, { ...context, points }, () => MOVES).type !== "pass";
    while (rollsOn(passAt)) passAt++;
    const rival = rivalBankOf(context);
    const advice =
      passAt === context.points ? "this is enough to bank" : `roll on until you have ${passAt} in hand`;
    return {
      figures: { passAt, rivalBank: rival },
      words: [`With ${bankOf(context)} banked against ${rival}, ${advice}.`],
    };
  }

  function contrast({ figures: better }: Account): string {
    if (better.toGo === 0) return "It wins at once.";
    return "bank" in better
      ? "There is now too much in hand to risk on another roll."
      : "There is too little in hand to be worth giving up the dice.";
  }

  return { ofMove, ofPosition, contrast };
}
