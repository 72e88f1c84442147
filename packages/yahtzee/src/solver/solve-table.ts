import type { Progress } from "@dicelog/engine";
import { allBoxes, holds } from "../scoring.js";
import type { Choices } from "./choices.js";
import { type Kernel, startKernel } from "./kernel.js";
import type { StateIndex } from "./state-index.js";

const CARDS_BETWEEN_REPORTS = 16;

/** The expected points to come for every card. Filling a box only raises the mask, so one pass down is exact. */
export async function solveTable(
  choices: Choices,
  states: StateIndex,
  progress: Progress,
): Promise<Float64Array> {
  const { yahtzeeBox } = choices.rules;
  const kernel = startKernel(choices);
  const table = new Float64Array(states.size);
  const full = allBoxes(choices.rules);
  for (let filled = full - 1; filled >= 0; filled--) {
    solveCards(kernel, choices, states, table, filled, false);
    if (yahtzeeBox !== undefined && holds(filled, yahtzeeBox))
      solveCards(kernel, choices, states, table, filled, true);
    if (filled % CARDS_BETWEEN_REPORTS === 0) await progress(1 - filled / full);
  }
  return table;
}

function solveCards(
  kernel: Kernel,
  choices: Choices,
  states: StateIndex,
  table: Float64Array,
  filled: number,
  bonusIsOpen: boolean,
): void {
  const { lanes, afterChange, expected } = kernel;
  const uppers = states.uppersFor(filled);
  const start = states.index(filled, bonusIsOpen, uppers[0] ?? 0);
  choices.fill(kernel, { filled, bonusIsOpen });
  for (let first = 0; first < uppers.length; first += lanes) {
    const used = Math.min(lanes, uppers.length - first);
    let row = 0;
    for (const change of choices.changes) {
      for (let lane = holds(filled, change.box) ? used : 0; lane < used; lane++) {
        afterChange[row + lane] = states.after(table, filled, bonusIsOpen, uppers[first + lane] ?? 0, change);
      }
      row += lanes;
    }
    kernel.solveTurn(used);
    for (let lane = 0; lane < used; lane++) table[start + first + lane] = expected[lane] ?? 0;
  }
}
