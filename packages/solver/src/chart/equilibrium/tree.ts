// Every way that a game for two can go, with each decision filed under all that its mover has seen.
import { stepNoted } from "@dicelog/engine";
import { getOrCreate, groupDigits, itemAt, refuse } from "@dicelog/engine/basics";
import { blame, type ChartState, type Input, winnersIn } from "@dicelog/engine/game";
import { shareOf } from "../../contest.js";
import type { Stepper } from "../positions/stepper.js";
import type { Task } from "../task.js";

export const CHANCE = -1;

/** The nodes are in order of depth, and each node's children stand together. */
export interface Tree {
  /** By node. A decision has the number of its information set, and an end has no children. */
  readonly sets: Int32Array;
  readonly firstChild: Int32Array;
  /** The chance of each child of a throw. */
  readonly chances: Float64Array;
  /** At each end, the first seat's share of the win. */
  readonly shares: Float64Array;
  /** The first node of each depth, and then their number. */
  readonly depths: readonly number[];
  /** By information set. All the sets' moves are numbered in one row. */
  readonly seats: readonly number[];
  readonly memories: readonly number[];
  readonly firstMove: readonly number[];
}

/** About half a minute, and 400 MB. */
const MOST_NODES = 1_000_000;
const PROBES = 300;

/** Stands for every end, so that their contexts can be let go. */
const ENDED: ChartState = { value: "", context: undefined, awaits: "nothing" };

function refuseAsTooBig(): never {
  return refuse(
    "unsupported",
    `it is too big for an equilibrium, with over ${groupDigits(MOST_NODES)} ways to stand`,
    { code: "too-big" },
  );
}

function branchesAt(stepper: Stepper, state: ChartState): readonly { input: Input; chance: number }[] {
  if (state.awaits === "nothing") return [];
  if (state.awaits === "move")
    return stepper.movesIn(state).map((move) => ({ input: { kind: "move", move }, chance: 1 }));
  const throws = stepper.throwsIn(state);
  if (throws.size > MOST_NODES) refuseAsTooBig();
  return Array.from(throws.all, ({ event, chance }) => ({
    input: { kind: "dice", faces: event.faces },
    chance,
  }));
}

/** Knuth's estimate of a tree's size, from the branching along random paths. */
function checkSize(stepper: Stepper): void {
  for (let [probe, nodes] = [0, 0]; probe < PROBES; probe++)
    for (
      let [state, width] = [stepper.start(), 1];
      state.awaits !== "nothing";
      state = stepper.step(state, stepper.anyInput(state))
    ) {
      width *= state.awaits === "move" ? stepper.movesIn(state).length : stepper.throwsIn(state).size;
      nodes += Math.max(1, width);
      if (nodes > 4 * PROBES * MOST_NODES) refuseAsTooBig();
    }
}

export function* treeOf(stepper: Stepper, opening: ChartState): Task<Tree> {
  const { game } = stepper;
  checkSize(stepper);
  const [sets, firstChild]: [number[], number[]] = [[], []];
  const [chances, shares, depths] = [[1], [0], [0]];
  const tree = { seats: [] as number[], memories: [] as number[], firstMove: [0] };
  const numbers = new Map<number, number>();
  function setOf(state: ChartState, moves: number): number {
    const { seat } = game.standing(state.context);
    const memory = state.memories?.[seat] ?? 0;
    const set = getOrCreate(numbers, 2 * Math.floor(memory / 2) + seat, () => {
      tree.firstMove.push(itemAt(tree.firstMove, tree.seats.length) + moves);
      tree.memories.push(memory);
      return tree.seats.push(seat) - 1;
    });
    if (itemAt(tree.firstMove, set + 1) - itemAt(tree.firstMove, set) !== moves)
      blame(game, "its legal moves depend on what their player may not see");
    return set;
  }

  for (let level = [opening]; level.length > 0; ) {
    const below: ChartState[] = [];
    depths.push(chances.length);
    for (const state of level) {
      const branches = branchesAt(stepper, state);
      firstChild.push(chances.length);
      sets.push(state.awaits === "move" ? setOf(state, branches.length) : CHANCE);
      for (const { input, chance } of branches) {
        const { after, emitted } = stepNoted(game, state, input, 2);
        const winners = winnersIn(emitted);
        if (after.awaits === "nothing" && winners.length === 0)
          refuse("unsupported", "an equilibrium is found only where someone always wins");
        chances.push(chance);
        shares.push(shareOf(winners, 0, "rivals"));
        below.push(after.awaits === "nothing" ? ENDED : after);
      }
      if (chances.length > MOST_NODES) refuseAsTooBig();
      if (sets.length % 100 === 0) yield chances.length / (chances.length + MOST_NODES / 10);
    }
    level = below;
  }
  return {
    ...tree,
    sets: Int32Array.from(sets),
    firstChild: Int32Array.from([...firstChild, chances.length]),
    chances: Float64Array.from(chances),
    shares: Float64Array.from(shares),
    depths,
  };
}
