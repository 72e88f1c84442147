import { groupDigits, problemIn } from "@dicelog/engine/basics";
import type { ChartState } from "@dicelog/engine/game";
import type { Coverage, Explorer } from "../graph/explorer.js";
import { asStage, STEPS_IN_A_SLICE, type Task } from "../task.js";
import { type Budget, checkBudget, guessSize, refuseAsTooBig } from "./budget.js";

/** Guessing a game's size is not worth its cost before this many steps, and is never given more than the second. */
const GUESSING = { after: 120_000, mostSteps: 300_000 };

/** Expands every position, breadth first, or refuses at the budget. Gives the steps that it took. */
function* exploreAll(explorer: Explorer, start: ChartState, budget: Budget): Task<number> {
  const { stepper, graph, aim } = explorer;
  let [node, steps, guessAt, guess] = [0, 0, GUESSING.after, 0];
  for (;;) {
    const before = stepper.steps;
    while (node < graph.size && stepper.steps < before + STEPS_IN_A_SLICE) explorer.expand(node++);
    explorer.dropBefore(node);
    steps += stepper.steps - before;
    checkBudget({ positions: graph.size, edges: graph.edges, waiting: graph.size - node, steps }, budget);
    if (node === graph.size) return steps;
    if (steps > guessAt) {
      guess = guessSize(stepper, aim, start, Math.min(steps / 8, GUESSING.mostSteps));
      if (guess > 2 * budget.positions) refuseAsTooBig(`far over ${groupDigits(budget.positions)} positions`);
      guessAt *= 10;
    }
    // The size is not known until the end, so the bar fills ever more slowly.
    yield node / (node + Math.max(guess, budget.positions / 10) / 2);
  }
}

export interface Explored {
  readonly explorer: Explorer;
  readonly steps: number;
}

/**
 * Explores with the shortcut for dice, which also measures what every order would cost, and then with every order if the
 * budget allows. `begin` gives an explorer that has its first nodes.
 */
export function* explore(
  begin: (coverage: Coverage) => Explorer,
  start: ChartState,
  budget: Budget,
  wantsEveryOrder = true,
): Task<Explored> {
  const rough = begin("shortcut");
  const steps = yield* asStage(0, 0.5, exploreAll(rough, start, budget));
  if (!wantsEveryOrder || rough.skippedOrders === 0 || steps + rough.skippedOrders > budget.steps)
    return { explorer: rough, steps };
  try {
    const full = begin("ordered");
    return { explorer: full, steps: yield* asStage(0.5, 1, exploreAll(full, start, budget)) };
  } catch (error) {
    if (problemIn(error).code !== "too-big") throw error;
    return { explorer: rough, steps };
  }
}
