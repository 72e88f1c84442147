import type { Progress } from "@dicelog/engine/game";
import { allBoxes, holds } from "../scoring.js";
import type { Choices } from "./choices.js";
import { type Kernel, startKernel } from "./kernel.js";
import type { StateIndex } from "./state-index.js";

const CARDS_BETWEEN_REPORTS = 16;

/** A game's cards, and the expected points to come for each. */
export interface Solitaire {
  readonly choices: Choices;
  readonly states: StateIndex;
  readonly table: Float64Array;
}

/** Cards with the same boxes filled, which the kernel takes at once. Their places in a table run from `start`. */
export interface CardGroup {
  readonly filled: number;
  readonly bonusIsOpen: boolean;
  readonly uppers: readonly number[];
  readonly start: number;
}

/** Tells the kernel what each change is worth to each card of the group. */
export function loadGroup(
  kernel: Kernel,
  { choices, states, table }: Solitaire,
  { filled, bonusIsOpen, uppers }: CardGroup,
): void {
  const { lanes, afterChange } = kernel;
  let row = 0;
  for (const change of choices.changes) {
    for (let lane = holds(filled, change.box) ? uppers.length : 0; lane < uppers.length; lane++)
      afterChange[row + lane] = states.after(table, filled, bonusIsOpen, uppers[lane] ?? 0, change);
    row += lanes;
  }
}

/** Visits every card after all that can follow it, with the kernel loaded. Filling a box only raises the mask, so that is one pass down. */
export async function visitBackwards(
  kernel: Kernel,
  solitaire: Solitaire,
  progress: Progress,
  visit: (group: CardGroup) => void,
): Promise<void> {
  const { choices, states } = solitaire;
  const { yahtzeeBox } = choices.rules;
  function visitCards(filled: number, bonusIsOpen: boolean): void {
    const uppers = states.uppersFor(filled);
    const start = states.index(filled, bonusIsOpen, uppers[0] ?? 0);
    choices.fill(kernel, { filled, bonusIsOpen });
    for (let first = 0; first < uppers.length; first += kernel.lanes) {
      const group = {
        filled,
        bonusIsOpen,
        uppers: uppers.slice(first, first + kernel.lanes),
        start: start + first,
      };
      loadGroup(kernel, solitaire, group);
      visit(group);
    }
  }
  const full = allBoxes(choices.rules);
  for (let filled = full - 1; filled >= 0; filled--) {
    visitCards(filled, false);
    if (yahtzeeBox !== undefined && holds(filled, yahtzeeBox)) visitCards(filled, true);
    if (filled % CARDS_BETWEEN_REPORTS === 0) await progress(1 - (filled + 1) / (full + 1));
  }
}

export async function solveTable(
  choices: Choices,
  states: StateIndex,
  progress: Progress,
): Promise<Float64Array> {
  const kernel = startKernel(choices);
  const table = new Float64Array(states.size);
  await visitBackwards(kernel, { choices, states, table }, progress, ({ uppers, start }) => {
    kernel.solveTurn(uppers.length);
    for (let lane = 0; lane < uppers.length; lane++) table[start + lane] = kernel.expected[lane] ?? 0;
  });
  return table;
}
