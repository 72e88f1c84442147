// How big a game may be, and how to tell early that one is far bigger.
import { groupDigits, refuse, sum } from "@dicelog/engine/basics";
import type { ChartState } from "@dicelog/engine/game";
import { Graph } from "./graph.js";
import { MOST_THROWS } from "./throws.js";

export interface Budget {
  readonly positions: number;
  readonly edges: number;
  /** Positions that wait to be expanded. Each holds a whole context. */
  readonly waiting: number;
  readonly steps: number;
}

/** About 500 MB, and a minute. */
export const BUDGET: Budget = {
  positions: 3_000_000,
  edges: 16_000_000,
  waiting: 750_000,
  steps: 80_000_000,
};

export function refuseAsTooBig(excess: string): never {
  return refuse("unsupported", `the game is too big to solve to the end, with ${excess}`);
}

export function checkBudget(graph: Graph, budget: Budget, waiting: number, steps: number): void {
  if (graph.isGuess) refuseAsTooBig(`dice that can fall in over ${groupDigits(MOST_THROWS)} ways`);
  const used: Budget = { positions: graph.size, edges: graph.edges, waiting, steps };
  const nouns = [
    ["positions", "positions"],
    ["edges", "edges between positions"],
    ["waiting", "positions open at once"],
    ["steps", "throws and moves to try"],
  ] as const;
  for (const [limit, noun] of nouns)
    if (used[limit] > budget[limit]) refuseAsTooBig(`over ${groupDigits(budget[limit])} ${noun}`);
}

const LONG_TURN = 4000;
const TRIES = 200;

/** Whether a turn can be drawn out for thousands of inputs, with some number in its key rising all the while. */
export function hasEndlessTurn(graph: Graph, start: ChartState): boolean {
  const { stepper } = graph.positions;
  const seen = new Set<string>();
  let [state, largest, early] = [start, 0, 0];
  for (let tries = 0; seen.size < LONG_TURN; tries++) {
    if (tries === TRIES) return false;
    const next = stepper.step(state, stepper.anyInput(state));
    if (stepper.passesTurn || next.awaits === "nothing") continue;
    if (next.awaits === "move" && graph.winsAtOnce(graph.aim.roleOf(next), graph.optionsAt(next))) continue;
    const print = stepper.printOf(next);
    state = next;
    if (seen.has(`${print}`)) continue;
    seen.add(`${print}`);
    [largest, tries] = [Math.max(largest, print.largest), 0];
    if (seen.size === LONG_TURN / 4) early = largest;
  }
  return largest > 2 * early;
}

/** The positions that begin a turn in games played at random, with the number of games that came to each. */
function turnStartsSeen(
  { positions }: Graph,
  start: ChartState,
  steps: number,
): { counts: readonly number[]; some: readonly ChartState[] } {
  const { stepper } = positions;
  const counts = new Map<string, number>();
  const some: ChartState[] = [];
  for (const last = stepper.steps + steps; stepper.steps < last; ) {
    const inGame = new Set<string>();
    for (
      let state = start, end = stepper.steps + steps / 20;
      state.awaits !== "nothing" && stepper.steps < end;
    ) {
      state = stepper.step(state, stepper.anyInput(state));
      if (!stepper.passesTurn || state.awaits === "nothing") continue;
      inGame.add(`${positions.printOf(state)}`);
      if (stepper.below(counts.size + inGame.size) < 4) some[stepper.below(4)] = state;
    }
    for (const print of inGame) counts.set(print, (counts.get(print) ?? 0) + 1);
  }
  return { counts: [...counts.values()], some: some.flat() };
}

/** A low guess at the whole game's positions: the turns that there are, times the size of one. It takes about twice these steps. */
export function guessSize(graph: Graph, start: ChartState, steps: number): number {
  const { positions, aim } = graph;
  const { counts, some } = turnStartsSeen(graph, start, steps);
  const [once = 0, twice = 0] = [1, 2].map((times) => counts.filter((count) => count === times).length);
  // Chao's lower bound on how many kinds there are, from how many were seen once and twice.
  const turns = counts.length + (once * (once - 1)) / (2 * (twice + 1));
  const sizes = some.map((state) => {
    const turn = new Graph(positions, {
      ...aim,
      payoff: (stepper, next) => aim.payoff(stepper, next) ?? (stepper.passesTurn ? 0.5 : undefined),
    });
    const last = positions.stepper.steps + steps / some.length;
    for (let node = turn.nodeOf(state); node < turn.size && positions.stepper.steps < last; node++)
      turn.expand(node, turn.states[node] ?? state);
    return turn.size;
  });
  return (turns * sum(sizes)) / Math.max(1, sizes.length);
}
