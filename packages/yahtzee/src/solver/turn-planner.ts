import { itemAt } from "@dicelog/engine/basics";
import { TOLERANCE } from "@dicelog/engine/game";
import type { CardState } from "../card.js";
import { cardOf, type YahtzeeContext } from "../context.js";
import { FIRST_HAND, KEEPS, keepIndex, keepsWithin } from "../keeps.js";
import { boxNumber, type YahtzeeMove } from "../moves.js";
import { holds } from "../scoring.js";
import { type Change, type Choices, ROW } from "./choices.js";
import { type Kernel, startKernel } from "./kernel.js";

/** How a player weighs the end of a turn. */
export interface Objective {
  readonly countsYahtzeeBonus: boolean;
  /** The points still to come after a change, beside those that the box itself earns. */
  after(card: CardState, change: Change): number;
}

/** Gives each move the points that it is expected to bring, when the rest of the turn is played to that end. */
export class TurnPlanner {
  readonly #kernel: Kernel;
  #planned: CardState | undefined;

  constructor(
    readonly choices: Choices,
    readonly objective: Objective,
  ) {
    this.#kernel = startKernel(choices);
  }

  worth(context: YahtzeeContext, move: YahtzeeMove): number {
    this.#plan(cardOf(context));
    if (move.type === "keep") return this.#kernel.worthOfKeeping(keepIndex(move.faces), context.rollsLeft);
    return this.#worthOfScoring(keepIndex(context.hand), boxNumber(context.rules, move.box));
  }

  /** The first of the moves with the highest worth, found without listing them. */
  best(context: YahtzeeContext): YahtzeeMove {
    const { rules, rollsLeft } = context;
    const hand = keepIndex(context.hand);
    this.#plan(cardOf(context));
    const allowed = this.#kernel.allowed[hand - FIRST_HAND] ?? 0;
    let highest = -1;
    let bestBox = -1;
    let bestKeep = -1;
    for (let box = 0; box < rules.boxes.length; box++) {
      const worth = holds(allowed, box) ? this.#worthOfScoring(hand, box) : -1;
      if (worth <= highest + TOLERANCE) continue;
      highest = worth;
      bestBox = box;
    }
    const keeps = keepsWithin(hand);
    for (let at = 0; rollsLeft > 0 && at < keeps.length; at++) {
      const keep = keeps[at] ?? 0;
      const worth = this.#kernel.worthOfKeeping(keep, rollsLeft);
      if (worth <= highest + TOLERANCE) continue;
      highest = worth;
      bestKeep = keep;
    }
    return bestKeep < 0
      ? { type: "score", box: itemAt(rules.boxes, bestBox).name }
      : { type: "keep", faces: itemAt(KEEPS, bestKeep) };
  }

  #worthOfScoring(hand: number, box: number): number {
    const { change } = this.choices;
    const { earned, afterChange, lanes } = this.#kernel;
    const cell = (hand - FIRST_HAND) * ROW + box;
    return (earned[cell] ?? 0) + (afterChange[(change[cell] ?? 0) * lanes] ?? 0);
  }

  #plan(card: CardState): void {
    if (card === this.#planned) return;
    const kernel = this.#kernel;
    this.choices.fill(kernel, {
      filled: card.filled,
      bonusIsOpen: card.bonusIsOpen && this.objective.countsYahtzeeBonus,
    });
    let row = 0;
    for (const change of this.choices.changes) {
      if (!holds(card.filled, change.box)) kernel.afterChange[row] = this.objective.after(card, change);
      row += kernel.lanes;
    }
    kernel.planTurn();
    this.#planned = card;
  }
}
