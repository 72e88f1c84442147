// How big a game may be, and how to tell early that one is far bigger.
import { groupDigits, refuse, sum } from "@dicelog/engine/basics";
import type { ChartState } from "@dicelog/engine/game";
import type { Aim } from "../graph/aims.js";
import { Explorer } from "../graph/explorer.js";
import type { Stepper } from "../positions/stepper.js";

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

const BUDGET_NOUNS = [
  ["positions", "positions"],
  ["edges", "edges between positions"],
  ["waiting", "positions open at once"],
  ["steps", "throws and moves to try"],
] as const;

export function refuseAsTooBig(excess: string): never {
  return refuse("unsupported", `the game is too big to solve to the end, with ${excess}`, {
    code: "too-big",
  });
}

export function checkBudget(used: Budget, budget: Budget): void {
  for (const [limit, noun] of BUDGET_NOUNS)
    if (used[limit] > budget[limit]) refuseAsTooBig(`over ${groupDigits(budget[limit])} ${noun}`);
}

/** No bounded turn that is small enough to solve is this many inputs long. */
const LONG_TURN = 4000;
/** A walk gives up once this many inputs in a row have found nothing new. */
const TRIES = 200;

/** Whether a turn can be drawn out for thousands of inputs, with some number in its key rising all the while. */
export function hasEndlessTurn(stepper: Stepper, aim: Aim, start: ChartState): boolean {
  const explorer = new Explorer(stepper, aim, "shortcut");
  const seen = new Set<string>();
  let [state, largest, early] = [start, 0, 0];
  for (let tries = 0; seen.size < LONG_TURN; tries++) {
    if (tries === TRIES) return false;
    const next = stepper.step(state, stepper.anyInput(state));
    if (stepper.passesTurn || next.awaits === "nothing") continue;
    if (next.awaits === "move" && explorer.unbeatableAmong(next, explorer.optionsAt(next)).length > 0)
      continue;
    const print = stepper.printOf(next);
    state = next;
    if (seen.has(`${print}`)) continue;
    seen.add(`${print}`);
    [largest, tries] = [Math.max(largest, print.largest), 0];
    // A pot that doubles would overflow long before the walk ended.
    if (largest > 2 ** 100 && seen.size > TRIES) return true;
    if (seen.size === LONG_TURN / 4) early = largest;
  }
  return largest > 2 * early;
}

/** How many turns are measured, and how many random games there are room for at the least. */
const SAMPLE = { turns: 4, games: 20 };

/** For each position that began a turn in random games, how many of the games came to it. `some` are a few of them. */
function turnStartsSeen(
  stepper: Stepper,
  start: ChartState,
  steps: number,
): { counts: readonly number[]; some: readonly ChartState[] } {
  const counts = new Map<string, number>();
  const some: ChartState[] = [];
  for (const last = stepper.steps + steps; stepper.steps < last; ) {
    const inGame = new Set<string>();
    const end = stepper.steps + steps / SAMPLE.games;
    for (let state = start; state.awaits !== "nothing" && stepper.steps < end; ) {
      state = stepper.step(state, stepper.anyInput(state));
      if (!stepper.passesTurn || state.awaits === "nothing") continue;
      inGame.add(`${stepper.printOf(state)}`);
      if (stepper.below(counts.size + inGame.size) < SAMPLE.turns) some[stepper.below(SAMPLE.turns)] = state;
    }
    for (const print of inGame) counts.set(print, (counts.get(print) ?? 0) + 1);
  }
  return { counts: [...counts.values()], some: some.flat() };
}

/** A guess at the whole game's positions: the turns that there are, times the size of one. It takes up to four times these steps. */
export function guessSize(stepper: Stepper, aim: Aim, start: ChartState, steps: number): number {
  const { counts, some } = turnStartsSeen(stepper, start, steps);
  const [once = 0, twice = 0] = [1, 2].map((times) => counts.filter((count) => count === times).length);
  // Chao's lower bound on how many kinds there are, from how many were seen once and twice.
  const turns = counts.length + (once * (once - 1)) / (2 * (twice + 1));
  const oneTurn: Aim = {
    ...aim,
    exitAfter: (_, next) => aim.exitAfter(stepper, next) ?? (stepper.passesTurn ? { score: 0 } : undefined),
  };
  const last = stepper.steps + 3 * steps;
  const sizes: number[] = [];
  for (const state of some) {
    const turn = new Explorer(stepper, oneTurn, "shortcut");
    for (let node = turn.nodeOf(state); node < turn.graph.size && stepper.steps < last; node++)
      turn.expand(node);
    // A turn that was cut short is better than no measure at all.
    if (stepper.steps < last || sizes.length === 0) sizes.push(turn.graph.size - turn.exits.size);
  }
  return (turns * sum(sizes)) / Math.max(1, sizes.length);
}
