// Gives a graph's nodes their values, component by component. One with no cycle takes a single pass.
import { refuse } from "@dicelog/engine/basics";
import { TOLERANCE } from "@dicelog/engine/game";
import type { Task } from "../task.js";
import { type Component, type Components, componentsOf, eachComponent, mustBeLeft } from "./components.js";
import { CHANCE, type Graph, MAX, MIN } from "./graph.js";

/** A cycle is swept until no value moves by this share of itself. */
export const SETTLED = 1e-12;
/** Values that have not settled by either of these, which take about half a minute, never will. */
const MOST_SWEEPS = 200_000;
const MOST_UPDATES = 2e9;
const UPDATES_IN_A_SLICE = 50_000;
/** Below any score. Sweeps that start here find the best way to finish, where those from 0 might rather never finish. */
const FLOOR = -1e12;
/** Sweeps from below and from above that end further apart than this have found a game with no value. */
const WIDEST_GAP = 1e-7;

/** What the values are: points, a chance that every player wants high, or a share that a rival wants low. */
export type Scale = "points" | "chance" | "share";

export function refuseStalling(): never {
  return refuse(
    "unsupported",
    "a player can keep the game going for ever and lose nothing by that, so it has no value",
  );
}

function refuseUnsettled(): never {
  return refuse("unsupported", "its values do not settle, as when a score can be raised for ever");
}

export function checkSweeps(sweeps: number, nodes: number): void {
  if (sweeps > MOST_SWEEPS || sweeps * nodes > MOST_UPDATES) refuseUnsettled();
}

export function checkCanEnd(graph: Graph, { members, holds }: Component): void {
  if (members.every((node) => graph.targetsOf(node).every(holds)))
    refuse("unsupported", "the game has positions from which it can never end");
}

/** Solves nodes that all lead to each other. */
class Cycle {
  #sweeps = 0;

  constructor(
    readonly graph: Graph,
    readonly component: Component,
    readonly scale: Scale,
  ) {}

  /** Gives the last rank that has been used. */
  *solve(lastRank: number): Task<number> {
    const { graph, component, scale } = this;
    const { members, holds } = component;
    const { values, roles } = graph;
    if (mustBeLeft(graph, component)) {
      yield* this.#settle(0, []);
      return lastRank;
    }
    checkCanEnd(graph, component);
    // A player who can go round without a throw, as by holding a die and letting it go, must stop some time.
    const rounds = [MAX, MIN]
      .map((role) =>
        members.filter(
          (node) =>
            roles[node] === role && graph.targetsOf(node).some((next) => roles[next] === role && holds(next)),
        ),
      )
      .filter(({ length }) => length > 0);
    yield* this.#settle(scale === "points" ? FLOOR : 0, rounds);
    if (scale === "share") {
      const fromBelow = Float64Array.from(members, (node) => values[node] ?? 0);
      yield* this.#settle(1, rounds);
      if (members.some((node, place) => (values[node] ?? 0) - (fromBelow[place] ?? 0) > WIDEST_GAP))
        refuseStalling();
    }
    return this.#rank(lastRank);
  }

  #rank(lastRank: number): number {
    const { ranks } = this.graph;
    const { members } = this.component;
    let rank = lastRank;
    while (rank - lastRank < members.length) {
      const before = rank;
      for (const node of members) if (ranks[node] === 0 && this.#getsOn(node)) ranks[node] = ++rank;
      if (rank === before) refuseStalling();
    }
    return rank;
  }

  /** Whether a throw, or a best move, leads out of the cycle or to a node that has its rank. */
  #getsOn(node: number): boolean {
    const { graph } = this;
    const isChance = graph.roles[node] === CHANCE;
    const best = isChance ? 0 : graph.worthOf(node);
    for (let edge = graph.firstEdge[node] ?? 0; edge < (graph.endEdge[node] ?? 0); edge++) {
      const target = graph.targets[edge] ?? 0;
      const worth = (graph.amounts[edge] ?? 0) + (graph.values[target] ?? 0);
      const isBest = isChance || Math.abs(worth - best) < TOLERANCE / 2;
      if (isBest && (graph.ranks[target] !== 0 || !this.component.holds(target))) return true;
    }
    return false;
  }

  /** The `rounds` are worked out afresh in each sweep, from their player's worst. */
  *#settle(start: number, rounds: readonly Int32Array[]): Task {
    const { members, share } = this.component;
    const { values, roles } = this.graph;
    for (const node of members) values[node] = start;
    for (let moved = 1; moved > SETTLED; ) {
      moved = 0;
      for (const round of rounds) {
        const before = Float64Array.from(round, (node) => values[node] ?? 0);
        for (const node of round) values[node] = roles[node] === MAX ? -Number.MAX_VALUE : Number.MAX_VALUE;
        while (this.#sweep(round) > 0) if (this.#isDue(round)) yield share;
        for (const [place, node] of round.entries())
          moved = Math.max(moved, changeOf(before[place] ?? 0, values[node] ?? 0));
      }
      moved = Math.max(moved, this.#sweep(members));
      if (this.#isDue(members)) yield share;
    }
  }

  #sweep(nodes: Int32Array): number {
    const { graph } = this;
    const { values } = graph;
    checkSweeps(++this.#sweeps, nodes.length);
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

/** Leaves and exits keep the values that they have. Ranks start after `lastRank`. */
export function* evaluate(graph: Graph, scale: Scale, lastRank = 0): Task<Components> {
  const components = componentsOf(graph);
  let rank = lastRank;
  yield* eachComponent(graph, components, {
    single(node) {
      graph.values[node] = graph.worthOf(node);
      if (!Number.isFinite(graph.values[node])) refuseUnsettled();
    },
    *cycle(component) {
      for (const node of component.members) graph.ranks[node] = 0;
      rank = yield* new Cycle(graph, component, scale).solve(rank);
      if (!component.members.every((node) => Number.isFinite(graph.values[node]))) refuseUnsettled();
    },
  });
  return components;
}
