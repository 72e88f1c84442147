// Gives a graph's positions their values, component by component. One with no cycle takes a single pass.
import { refuse } from "@dicelog/engine/basics";
import { TOLERANCE } from "../values.js";
import { CHANCE, LEAST, MOST } from "./aims.js";
import { type Components, componentsOf } from "./components.js";
import type { Graph } from "./graph.js";
import type { Work } from "./work.js";

/** A cycle is swept until no value moves by this share of itself. */
const SETTLED = 1e-12;
const MOST_SWEEPS = 200_000;
const MOST_UPDATES = 2e9;
const UPDATES_IN_A_SLICE = 50_000;
/** Below any value. Sweeps that start here find the best way to finish, where those from 0 might rather never finish. */
const FLOOR = -1e12;
/** Sweeps from below and from above that end further apart than this have found a game with no value. */
const WIDEST_GAP = 1e-7;

function refuseStalling(): never {
  return refuse(
    "unsupported",
    "a player can keep the game going for ever and lose nothing by that, so it has no value",
  );
}

function refuseUnsettled(): never {
  return refuse("unsupported", "its values do not settle, as when a score can be raised for ever");
}

/** Some positions that all lead to each other. */
class Cycle {
  #sweeps = 0;

  constructor(
    readonly graph: Graph,
    readonly members: Int32Array,
    readonly holds: (node: number) => boolean,
    readonly share: number,
  ) {}

  /** Gives the last rank that has been used. */
  *solve(lastRank: number): Work<number> {
    const { graph, members } = this;
    const { values, aim } = graph;
    if (this.#mustBeLeft()) {
      yield* this.#settle(0, []);
      return lastRank;
    }
    if (!members.some((node) => graph.mayEnd[node] || !graph.targetsOf(node).every(this.holds)))
      refuse("unsupported", "the game has positions from which it can never end");
    // A player who can go round without a throw, as by holding a die and letting it go, must stop some time.
    const rounds = [MOST, LEAST]
      .map((role) =>
        members.filter(
          (node) =>
            graph.roles[node] === role &&
            graph.targetsOf(node).some((next) => graph.roles[next] === role && this.holds(next)),
        ),
      )
      .filter(({ length }) => length > 0);
    yield* this.#settle(graph.hasLosses ? FLOOR : 0, rounds);
    if (aim.hasRival) {
      const fromBelow = Float64Array.from(members, (node) => values[node] ?? 0);
      yield* this.#settle(1, rounds);
      if (members.some((node, place) => (values[node] ?? 0) - (fromBelow[place] ?? 0) > WIDEST_GAP))
        refuseStalling();
    }
    return this.#rank(lastRank);
  }

  /** Whether the dice bring the players out in the end, whatever they choose. Then sweeps have only one place to settle. */
  #mustBeLeft(): boolean {
    const { graph, members } = this;
    const { ranks: isLeft, roles, mayEnd, firstEdge, endEdge, targets } = graph;
    for (const node of members) isLeft[node] = 0;
    let count = 0;
    for (let before = -1; before < count && count < members.length; ) {
      before = count;
      for (const node of members) {
        if (isLeft[node]) continue;
        let [some, all] = [mayEnd[node] === 1, true];
        for (let edge = firstEdge[node] ?? 0; edge < (endEdge[node] ?? 0); edge++) {
          const target = targets[edge] ?? 0;
          if (isLeft[target] || !this.holds(target)) some = true;
          else all = false;
        }
        isLeft[node] = Number(roles[node] === CHANCE ? some : all);
        count += isLeft[node];
      }
    }
    for (const node of members) isLeft[node] = 0;
    return count === members.length;
  }

  /** Numbers the positions so that each has a best step to a lower one. A player who breaks ties by that always gets on. */
  #rank(lastRank: number): number {
    const { ranks } = this.graph;
    let rank = lastRank;
    while (rank - lastRank < this.members.length) {
      const before = rank;
      for (const node of this.members) if (ranks[node] === 0 && this.#getsOn(node)) ranks[node] = ++rank;
      if (rank === before) refuseStalling();
    }
    return rank;
  }

  #getsOn(node: number): boolean {
    const { graph } = this;
    const isChance = graph.roles[node] === CHANCE;
    const best = isChance ? 0 : graph.worthOf(node);
    const isBest = (worth: number): boolean => isChance || Math.abs(worth - best) < TOLERANCE / 2;
    if (graph.mayEnd[node] && isBest(graph.immediate[node] ?? 0)) return true;
    for (let edge = graph.firstEdge[node] ?? 0; edge < (graph.endEdge[node] ?? 0); edge++) {
      const target = graph.targets[edge] ?? 0;
      if (
        (graph.ranks[target] !== 0 || !this.holds(target)) &&
        isBest((graph.amounts[edge] ?? 0) + (graph.values[target] ?? 0))
      )
        return true;
    }
    return false;
  }

  /** The `rounds` are worked out afresh in each sweep, from their player's worst. */
  *#settle(start: number, rounds: readonly Int32Array[]): Work {
    const { graph, members } = this;
    const { values, roles } = graph;
    for (const node of members) values[node] = start;
    for (let moved = 1; moved > SETTLED; ) {
      moved = 0;
      for (const round of rounds) {
        const before = Float64Array.from(round, (node) => values[node] ?? 0);
        for (const node of round) values[node] = roles[node] === MOST ? -Number.MAX_VALUE : Number.MAX_VALUE;
        while (this.#sweep(round) > 0) if (this.#isDue(round)) yield this.share;
        for (const [place, node] of round.entries())
          moved = Math.max(moved, changeOf(before[place] ?? 0, values[node] ?? 0));
      }
      moved = Math.max(moved, this.#sweep(members));
      if (this.#isDue(members)) yield this.share;
    }
  }

  #sweep(nodes: Int32Array): number {
    const { graph } = this;
    const { values } = graph;
    if (++this.#sweeps > MOST_SWEEPS || this.#sweeps * nodes.length > MOST_UPDATES) refuseUnsettled();
    let moved = 0;
    for (let place = 0; place < nodes.length; place++) {
      const node = nodes[place] ?? 0;
      const worth = graph.worthOf(node);
      moved = Math.max(moved, changeOf(values[node] ?? 0, worth));
      values[node] = worth;
    }
    return moved;
  }

  #isDue({ length }: Int32Array): boolean {
    return this.#sweeps % Math.ceil(UPDATES_IN_A_SLICE / length) === 0;
  }
}

function changeOf(before: number, after: number): number {
  return Math.abs(after - before) / Math.max(1, Math.abs(after));
}

function leadsToItself({ firstEdge, endEdge, targets }: Graph, node: number): boolean {
  for (let edge = firstEdge[node] ?? 0; edge < (endEdge[node] ?? 0); edge++)
    if (targets[edge] === node) return true;
  return false;
}

/** Positions before `from` keep the values that they have. */
export function* evaluate(graph: Graph, from = 0): Work<Components> {
  const components = componentsOf(graph, from);
  const { order, ends, places } = components;
  // Ranks of what is added to a solved graph come after all of its own.
  let rank = from + (graph.known?.index.size ?? 0);
  let [begin, due] = [0, UPDATES_IN_A_SLICE];
  for (const end of ends) {
    const node = order[begin] ?? 0;
    const share = begin / order.length;
    if (end - begin === 1 && !leadsToItself(graph, node)) graph.values[node] = graph.worthOf(node);
    else {
      const first = begin;
      const cycle = new Cycle(
        graph,
        order.subarray(begin, end),
        (other) => (places[other] ?? 0) > first,
        share,
      );
      rank = yield* cycle.solve(rank);
    }
    if (!Number.isFinite(graph.values[node])) refuseUnsettled();
    begin = end;
    if (begin < due) continue;
    due = begin + UPDATES_IN_A_SLICE / 10;
    yield share;
  }
  return components;
}
