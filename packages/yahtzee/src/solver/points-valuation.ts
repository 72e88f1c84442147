import { itemAt } from "@dicelog/engine/basics";
import type { SolverValues } from "@dicelog/engine/game";
import { cardOf, rollsMade, type YahtzeeContext } from "../context.js";
import { candidates, mayKeep, mayScore, type YahtzeeMove } from "../moves.js";
import type { Solitaire } from "./solve-table.js";
import { TurnPlanner } from "./turn-planner.js";

export function kindOfMistake(chosen: YahtzeeMove, best: YahtzeeMove): string {
  if (chosen.type === best.type)
    return chosen.type === "keep" ? "keeping the wrong dice" : "choosing the wrong box";
  return chosen.type === "keep" ? "rolling on with a hand to score" : "scoring too soon";
}

/** The chart's legal moves, for positions that a solver imagines. */
export function legalMovesOf(context: YahtzeeContext): readonly YahtzeeMove[] {
  return candidates(context).filter((move) =>
    move.type === "keep" ? mayKeep(context, move) : mayScore(context, move),
  );
}

export function pointsValuation({
  choices,
  states,
  table,
}: Solitaire): SolverValues<YahtzeeContext, YahtzeeMove> {
  const planner = new TurnPlanner(choices, {
    countsYahtzeeBonus: true,
    after: ({ filled, bonusIsOpen, upper }, change) =>
      states.after(table, filled, bonusIsOpen, upper, change),
  });
  const moveValue = (context: YahtzeeContext, move: YahtzeeMove): number =>
    cardOf(context).total + planner.worth(context, move);

  return {
    unit: "points",
    isExact: () => true,
    moveValue,
    kindOfMistake,
    bestMove: (context) => planner.best(context),
    value({ awaits, context }, seat) {
      const { total, filled, bonusIsOpen, upper } = itemAt(context.cards, seat);
      if (seat !== context.seat || rollsMade(context) === 0) {
        return total + itemAt(table, states.index(filled, bonusIsOpen, upper));
      }
      if (awaits === "dice") return moveValue(context, { type: "keep", faces: context.aside });
      return moveValue(context, planner.best(context));
    },
  };
}
