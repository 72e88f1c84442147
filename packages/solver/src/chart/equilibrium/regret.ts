// Counterfactual regret minimisation, as CFR+ with later rounds weighing more, and the best responses that bound its error.
import { itemAt } from "@dicelog/engine/basics";
import type { Task } from "../task.js";
import { CHANCE, type Tree } from "./tree.js";

export interface Equilibrium {
  /** The first seat's chance. */
  readonly value: number;
  /** The most that either seat could add to its chance by playing otherwise. */
  readonly exploitability: number;
  /** By move: how often it is played, and its mover's chance after it. */
  readonly mix: Float64Array;
  readonly worths: Float64Array;
}

const GOOD_ENOUGH = 1e-4;
const ROUNDS = { most: 4000, betweenChecks: 25 };
/** Every move is given this chance when worths are worked out, so that they exist after a move that is never played. */
const TREMBLE = 1e-9;

class Passes {
  /** By node: the chance that the dice and the rival lead there, that the seat itself does, and its share from there. */
  readonly #others: Float64Array;
  readonly #own: Float64Array;
  readonly #values: Float64Array;
  /** By move: its share, weighted by the others' chance of leading to it. By set: that chance, and the seat's own. */
  readonly gains: Float64Array;
  readonly reach: Float64Array;
  readonly ownReach: Float64Array;

  constructor(readonly tree: Tree) {
    const { sets, seats, firstMove } = tree;
    this.#others = new Float64Array(sets.length);
    this.#own = new Float64Array(sets.length);
    this.#values = new Float64Array(sets.length);
    this.gains = new Float64Array(itemAt(firstMove, seats.length));
    this.reach = new Float64Array(seats.length);
    this.ownReach = new Float64Array(seats.length);
  }

  /** The seat's share when both play by `mix`, or with `responds`, when it plays its best against the rival's. */
  shareOf(seat: number, mix: Float64Array, responds = false): number {
    const { depths } = this.tree;
    this.gains.fill(0);
    this.reach.fill(0);
    this.#descend(seat, mix);
    // The nodes of one set lie at one depth, so its gains are whole before any of them needs its best move.
    for (let depth = depths.length - 2; depth >= 0; depth--) {
      const [from, to] = [itemAt(depths, depth), itemAt(depths, depth + 1)];
      this.#value(seat, mix, from, to);
      if (responds) this.#respond(seat, from, to);
    }
    return itemAt(this.#values, 0);
  }

  #descend(seat: number, mix: Float64Array): void {
    const { sets, firstChild, chances, seats, firstMove } = this.tree;
    const [others, own] = [this.#others, this.#own];
    others[0] = 1;
    own[0] = 1;
    for (let node = 0; node < sets.length; node++) {
      const set = sets[node] ?? CHANCE;
      const first = firstChild[node] ?? 0;
      const isOwn = set !== CHANCE && seats[set] === seat;
      const offset = set === CHANCE ? 0 : (firstMove[set] ?? 0) - first;
      for (let child = first; child < (firstChild[node + 1] ?? 0); child++) {
        const chance = (set === CHANCE ? chances[child] : mix[offset + child]) ?? 0;
        others[child] = (others[node] ?? 0) * (isOwn ? 1 : chance);
        own[child] = (own[node] ?? 0) * (isOwn ? chance : 1);
      }
      if (!isOwn) continue;
      this.reach[set] = (this.reach[set] ?? 0) + (others[node] ?? 0);
      this.ownReach[set] = own[node] ?? 0;
    }
  }

  #value(seat: number, mix: Float64Array, from: number, to: number): void {
    const { sets, firstChild, chances, shares, seats, firstMove } = this.tree;
    const { gains } = this;
    const values = this.#values;
    for (let node = from; node < to; node++) {
      const set = sets[node] ?? CHANCE;
      const first = firstChild[node] ?? 0;
      const end = firstChild[node + 1] ?? 0;
      const offset = set === CHANCE ? 0 : (firstMove[set] ?? 0) - first;
      const weight = set !== CHANCE && seats[set] === seat ? (this.#others[node] ?? 0) : 0;
      let value = first === end ? Math.abs(seat - (shares[node] ?? 0)) : 0;
      for (let child = first; child < end; child++) {
        value += ((set === CHANCE ? chances[child] : mix[offset + child]) ?? 0) * (values[child] ?? 0);
        if (weight > 0) gains[offset + child] = (gains[offset + child] ?? 0) + weight * (values[child] ?? 0);
      }
      values[node] = value;
    }
  }

  #respond(seat: number, from: number, to: number): void {
    const { sets, firstChild, seats, firstMove } = this.tree;
    for (let node = from; node < to; node++) {
      const set = sets[node] ?? CHANCE;
      if (set === CHANCE || seats[set] !== seat) continue;
      const gains = this.gains.subarray(firstMove[set], firstMove[set + 1]);
      const best = gains.reduce((most, gain, move) => (gain > (gains[most] ?? 0) ? move : most), 0);
      this.#values[node] = this.#values[(firstChild[node] ?? 0) + best] ?? 0;
    }
  }
}

/** Makes each set's weights add up to 1. A set with none has every move alike. */
function asMix({ seats, firstMove }: Tree, weights: Float64Array, mix: Float64Array): Float64Array {
  for (let set = 0; set < seats.length; set++) {
    const [first, end] = [firstMove[set] ?? 0, firstMove[set + 1] ?? 0];
    let total = 0;
    for (let move = first; move < end; move++) total += weights[move] ?? 0;
    for (let move = first; move < end; move++)
      mix[move] = total > 0 ? (weights[move] ?? 0) / total : 1 / (end - first);
  }
  return mix;
}

function worthsUnder(passes: Passes, mix: Float64Array): Float64Array {
  const { tree, gains, reach } = passes;
  const trembling = asMix(
    tree,
    mix.map((share) => share + TREMBLE),
    mix.slice(),
  );
  const worths = new Float64Array(mix.length);
  for (const seat of [0, 1]) {
    passes.shareOf(seat, trembling, true);
    for (const [set, mover] of tree.seats.entries())
      for (
        let move = itemAt(tree.firstMove, set);
        mover === seat && move < itemAt(tree.firstMove, set + 1);
        move++
      )
        worths[move] = itemAt(gains, move) / itemAt(reach, set) || 0;
  }
  return worths;
}

export function* equilibriumOf(tree: Tree): Task<Equilibrium> {
  const passes = new Passes(tree);
  const { gains, ownReach } = passes;
  const { seats, firstMove } = tree;
  const [regrets, played, current, mix] = [gains.slice(), gains.slice(), gains.slice(), gains.slice()];
  for (let round = 1, progress = 0; ; round++) {
    for (const seat of [0, 1]) {
      passes.shareOf(seat, asMix(tree, regrets, current));
      for (let set = 0; set < seats.length; set++) {
        if (seats[set] !== seat) continue;
        const [first, end] = [firstMove[set] ?? 0, firstMove[set + 1] ?? 0];
        let expected = 0;
        for (let move = first; move < end; move++) expected += (current[move] ?? 0) * (gains[move] ?? 0);
        for (let move = first; move < end; move++) {
          regrets[move] = Math.max(0, (regrets[move] ?? 0) + (gains[move] ?? 0) - expected);
          played[move] = (played[move] ?? 0) + round * round * (ownReach[set] ?? 0) * (current[move] ?? 0);
        }
      }
      yield progress;
    }
    if (round % ROUNDS.betweenChecks > 0) continue;
    const value = passes.shareOf(0, asMix(tree, played, mix));
    const exploitability = Math.max(
      0,
      passes.shareOf(0, mix, true) - value,
      passes.shareOf(1, mix, true) - (1 - value),
    );
    if (exploitability < GOOD_ENOUGH || round >= ROUNDS.most)
      return { value, exploitability, mix, worths: worthsUnder(passes, mix) };
    progress = Math.max(progress, Math.sqrt(GOOD_ENOUGH / exploitability));
  }
}
