// A turn may have no bound, so its graph may have an edge. Beyond it a player is taken to gain nothing more.
import { CHANCE, LEAF } from "./aims.js";
import type { Graph } from "./graph.js";

/** For each position, how much the edge of the graph could matter to it. */
export interface Doubts {
  /** The chance of coming to the edge, for a player who tries to. */
  readonly chances: Float64Array;
  /** The points that best play is expected to have at stake there. */
  readonly stakes: Float64Array;
}

const MOST_PASSES = 100;

function largestGainIn({ immediate, size }: Graph): number {
  let largest = 1;
  for (const gain of immediate.subarray(0, size))
    if (Number.isFinite(gain)) largest = Math.max(largest, Math.abs(gain));
  return largest;
}

/** `order` has each position after those that it leads to, cycles apart. */
export function doubtsOf(graph: Graph, order: Int32Array, hasCycles: boolean): Doubts {
  const { size, roles, firstEdge, endEdge, targets, amounts, values } = graph;
  const [chances, stakes] = [new Float64Array(size), new Float64Array(size)];
  const largestGain = largestGainIn(graph);
  for (let pass = 0, isRising = true; isRising && pass < (hasCycles ? MOST_PASSES : 1); pass++) {
    isRising = false;
    for (const node of order) {
      const role = roles[node];
      const value = values[node] ?? 0;
      let chance = role === LEAF ? 1 : 0;
      let stake = chance * largestGain;
      for (let edge = firstEdge[node] ?? 0; edge < (endEdge[node] ?? 0); edge++) {
        const target = targets[edge] ?? 0;
        const amount = amounts[edge] ?? 0;
        if (role === CHANCE) {
          chance += amount * (chances[target] ?? 0);
          stake += amount * (stakes[target] ?? 0);
          continue;
        }
        chance = Math.max(chance, chances[target] ?? 0);
        // A choice that has a throw at the edge may be quite wrong.
        if (roles[target] === LEAF) stake = Math.max(stake, 1 + Math.abs(value));
        else if (amount + (values[target] ?? 0) >= value - 1e-9) stake = Math.max(stake, stakes[target] ?? 0);
      }
      isRising ||= chance > 1.001 * (chances[node] ?? 0);
      chances[node] = chance;
      stakes[node] = stake;
    }
  }
  return { chances, stakes };
}

/** Each level holds the positions that are half as likely to be reached as those of the one before, by their likeliest path. */
export class Levels {
  readonly #levels: number[][];
  readonly #seen = new Set<number>();
  level = 0;

  constructor(
    readonly graph: Graph,
    root: number,
  ) {
    this.#levels = [[root]];
  }

  get isDone(): boolean {
    return this.level >= this.#levels.length;
  }

  /** Gives the next level's positions. Each must have been expanded when the next is asked for. */
  *next(): Generator<number> {
    const { graph, level } = this;
    for (const node of this.#levels[level] ?? []) {
      if (this.#seen.has(node)) continue;
      this.#seen.add(node);
      yield node;
      for (let edge = graph.firstEdge[node] ?? 0; edge < (graph.endEdge[node] ?? 0); edge++) {
        // A sure throw counts too, so that no level is endless.
        const later =
          level +
          (graph.roles[node] === CHANCE ? Math.max(1, Math.round(-Math.log2(graph.amounts[edge] ?? 1))) : 0);
        while (this.#levels.length <= later) this.#levels.push([]);
        this.#levels[later]?.push(graph.targets[edge] ?? 0);
      }
    }
    this.#levels[this.level++] = [];
  }
}
