import { itemAt, type Solver, type Valuation } from "@dicelog/engine";
import { Appraiser } from "./appraiser.js";
import { Choices } from "./choices.js";
import { cardOf, rollsMade, type YahtzeeContext } from "./context.js";
import { Layout } from "./layout.js";
import type { YahtzeeMove } from "./moves.js";
import type { YahtzeeRules } from "./rules.js";
import { type Joker, UPPER_GOAL } from "./scoring.js";
import { solveTable } from "./solve-table.js";

export function yahtzeeSolver(rules: YahtzeeRules, joker: Joker): Solver<YahtzeeContext, YahtzeeMove> {
  const choices = new Choices(rules, joker);
  const layout = new Layout(rules, choices.changes);
  return {
    name: rules.yahtzeeBox === undefined ? rules.name : `${rules.name}-${joker}`,
    rules: `layout 1, ${rules.rolls} rolls, ${rules.upperBonus} at ${UPPER_GOAL}, ${choices.describe()}`,
    solve: (progress) => solveTable(choices, layout, progress),
    open: (table) => valuationOf(choices, layout, table),
  };
}

function valuationOf(
  choices: Choices,
  layout: Layout,
  table: Float64Array,
): Valuation<YahtzeeContext, YahtzeeMove> {
  const appraiser = new Appraiser(choices, {
    countsYahtzeeBonus: true,
    after: ({ filled, bonusIsOpen, upper }, change) =>
      layout.after(table, filled, bonusIsOpen, upper, change),
  });
  const moveValue = (context: YahtzeeContext, move: YahtzeeMove): number =>
    cardOf(context).total + appraiser.worth(context, move);

  return {
    unit: "points",
    moveValue,
    bestMove: (context) => appraiser.best(context),
    value({ awaits, context }, seat) {
      const { total, filled, bonusIsOpen, upper } = itemAt(context.cards, seat);
      if (seat !== context.seat || rollsMade(context) === 0) {
        return total + itemAt(table, layout.index(filled, bonusIsOpen, upper));
      }
      if (awaits === "dice") return moveValue(context, { type: "keep", faces: context.aside });
      return moveValue(context, appraiser.best(context));
    },
  };
}
