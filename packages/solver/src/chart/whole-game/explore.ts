import { groupDigits, problemIn } from "@dicelog/engine/basics";
import type { ChartState } from "@dicelog/engine/game";
import type { Coverage, Explorer } from "../graph/explorer.js";
import { asStage, STEPS_IN_A_SLICE, type Task } from "../task.js";
import { type Budget, checkBudget, guessSize, refuseAsTooBig } from "./budget.js";

/**
 * A rough guess at a game's size comes early, and a better one later. Each refuses a game that it puts past this share of the budget.
 * The second errs towards refusing, since to find out for sure would take a minute, and the game can be learned in that time.
 */
const GUESSES = [
  { after: 120_000, steps: 15_000, share: 2 },
  { after: 400_000, steps: 150_000, share: 0.85 },
];

/** Expands every position, breadth first, or refuses at the budget. Gives the steps that it took. */
function* exploreAll(explorer: Explorer, start: ChartState, budget: Budget): Task<number> {
  const { stepper, graph, aim } = explorer;
  let [node, steps, guesses, guess] = [0, 0, 0, 0];
  for (;;) {
    const before = stepper.steps;
    while (node < graph.size && stepper.steps < before + STEPS_IN_A_SLICE) explorer.expand(node++);
    explorer.dropBefore(node);
    steps += stepper.steps - before;
    checkBudget({ positions: graph.size, edges: graph.edges, waiting: graph.size - node, steps }, budget);
    if (node === graph.size) return steps;
    const due = GUESSES[guesses];
    if (due && steps > due.after) {
      guesses++;
      guess = guessSize(stepper, aim, start, due.steps);
      if (guess > due.share * budget.positions)
        refuseAsTooBig(
          `${guess > 2 * budget.positions ? "far over" : "about"} ${groupDigits(budget.positions)} positions`,
        );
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
