import type { Prospects } from "./card.js";
import { type Change, type Choices, ROW } from "./choices.js";
import { cardOf, type YahtzeeContext } from "./context.js";
import { FIRST_HAND, keepIndex } from "./keeps.js";
import { startKernel } from "./kernel.js";
import { boxNumber, type YahtzeeMove } from "./moves.js";
import { holds } from "./scoring.js";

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
  const kernel = startKernel(choices);
  const { afterChange, lanes } = kernel;
  let planned: Prospects | undefined;

  function planFor(card: Prospects): void {
    kernel.view({ filled: card.filled, bonusIsOpen: card.bonusIsOpen && outlook.countsYahtzeeBonus });
    choices.changes.forEach((change, index) => {
      if (!holds(card.filled, change.box)) afterChange[index * lanes] = outlook.after(card, change);
    });
    kernel.planTurn();
    planned = card;
  }

  return (context, move) => {
    const card = cardOf(context);
    if (card !== planned) planFor(card);
    if (move.type === "keep") return kernel.worthOfKeeping(move.faces, context.rollsLeft);
    const cell = (keepIndex(context.hand) - FIRST_HAND) * ROW + boxNumber(context.rules, move.box);
    return (choices.earned[cell] ?? 0) + (afterChange[(choices.change[cell] ?? 0) * lanes] ?? 0);
  };
}
