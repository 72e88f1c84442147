import { itemAt, type Solver, type Valuation } from "@dicelog/engine";
import { cardOf, rollsMade, type YahtzeeContext } from "../context.js";
import type { YahtzeeMove } from "../moves.js";
import type { YahtzeeRules } from "../rules.js";
import { type Joker, UPPER_GOAL } from "../scoring.js";
import { Choices } from "./choices.js";
import { solveTable } from "./solve-table.js";
import { StateIndex } from "./state-index.js";
import { TurnPlanner } from "./turn-planner.js";

export function yahtzeeSolver(rules: YahtzeeRules, joker: Joker): Solver<YahtzeeContext, YahtzeeMove> {
  const choices = new Choices(rules, joker);
  const states = new StateIndex(rules, choices.changes);
  return {
    name: rules.yahtzeeBox === undefined ? rules.name : `${rules.name}-${joker}`,
    rules: `layout 1, ${rules.rolls} rolls, ${rules.upperBonus} at ${UPPER_GOAL}, ${choices.describe()}`,
    solve: (progress) => solveTable(choices, states, progress),
    open: (table) => valuationOf(choices, states, table),
  };
}

function valuationOf(
  choices: Choices,
  states: StateIndex,
  table: Float64Array,
): Valuation<YahtzeeContext, YahtzeeMove> {
  const planner = new TurnPlanner(choices, {
    countsYahtzeeBonus: true,
    after: ({ filled, bonusIsOpen, upper }, change) =>
      states.after(table, filled, bonusIsOpen, upper, change),
  });
  const moveValue = (context: YahtzeeContext, move: YahtzeeMove): number =>
    cardOf(context).total + planner.worth(context, move);

  return {
    unit: "points",
    moveValue,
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
