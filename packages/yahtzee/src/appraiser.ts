import type { Prospects } from "./card.js";
import { type Change, type Choices, ROW } from "./choices.js";
import { cardOf, type YahtzeeContext } from "./context.js";
import { FIRST_HAND, keepIndex } from "./keeps.js";
import { boxNumber, type YahtzeeMove } from "./moves.js";
import { holds } from "./scoring.js";
import { TurnPlan } from "./turn-plan.js";

/** How a player weighs the end of a turn. */
export interface Outlook {
  readonly countsYahtzeeBonus: boolean;
  /** The points still to come after a change, beside those that the box itself earns. */
  after(card: Prospects, change: Change): number;
}

/** Gives each move the points that it is expected to bring, when the rest of the turn is played to that end. */
export function appraiser(
  choices: Choices,
  outlook: Outlook,
): (context: YahtzeeContext, move: YahtzeeMove) => number {
  const plan = new TurnPlan();
  const afterChange = new Float64Array(choices.changes.length);
  let planned: Prospects | undefined;

  function planFor(card: Prospects): void {
    choices.view({ filled: card.filled, bonusIsOpen: card.bonusIsOpen && outlook.countsYahtzeeBonus });
    choices.changes.forEach((change, index) => {
      if (!holds(card.filled, change.box)) afterChange[index] = outlook.after(card, change);
    });
    choices.rateHands(afterChange, plan.restart());
    planned = card;
  }

  return (context, move) => {
    const card = cardOf(context);
    if (card !== planned) planFor(card);
    if (move.type === "keep") return plan.worthOfKeeping(move.faces, context.rollsLeft);
    const cell = (keepIndex(context.hand) - FIRST_HAND) * ROW + boxNumber(context.rules, move.box);
    return (choices.earned[cell] ?? 0) + (afterChange[choices.change[cell] ?? 0] ?? 0);
  };
}
