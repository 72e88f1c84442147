import { groupDigits } from "@dicelog/engine/basics";
import type { ChartState } from "@dicelog/engine/game";
import { type Budget, checkBudget, guessSize, refuseAsTooBig } from "./budget.js";
import { evaluate } from "./evaluate.js";
import type { Graph } from "./graph.js";
import type { Work } from "./work.js";

export const STEPS_IN_A_SLICE = 2000;
const STEPS_BEFORE_GUESS = 120_000;
/** The part of a progress bar that exploring takes. */
const EXPLORING = 0.8;

/** Gives the next position that waits. */
function expandSome(graph: Graph, first: number): number {
  const {
    states,
    positions: { stepper },
  } = graph;
  let node = first;
  for (const last = stepper.steps + STEPS_IN_A_SLICE; node < graph.size && stepper.steps < last; node++) {
    const state = states[node - graph.dropped];
    states[node - graph.dropped] = undefined;
    if (state) graph.expand(node, state);
  }
  if (node - graph.dropped > states.length / 4)
    graph.dropped += states.splice(0, node - graph.dropped).length;
  return node;
}

/** Expands every position from this one on, breadth first, and gives them values. It stops short if the graph is spoilt. */
export function* solveFrom(graph: Graph, from: number, start: ChartState, budget: Budget): Work {
  const { stepper } = graph.positions;
  const before = stepper.steps;
  let [guessAt, guess] = [STEPS_BEFORE_GUESS, 0];
  for (let node = expandSome(graph, from); !graph.isSpoilt; node = expandSome(graph, node)) {
    const steps = stepper.steps - before;
    checkBudget(graph, budget, graph.size - node, steps);
    if (node === graph.size) {
      for (const share of evaluate(graph, from)) yield EXPLORING + (1 - EXPLORING) * share;
      return;
    }
    if (steps > guessAt) {
      guess = guessSize(graph, start, Math.min(steps / 8, 300_000));
      if (guess > 2 * budget.positions) refuseAsTooBig(`far over ${groupDigits(budget.positions)} positions`);
      guessAt *= 10;
    }
    // The size is not known until the end, so the bar fills ever more slowly.
    yield (EXPLORING * node) / (node + Math.max(guess, budget.positions / 10) / 2);
  }
}
