// A turn may have no bound, so its graph may have an edge. Beyond the edge, a player is taken to gain nothing more.
import { TOLERANCE } from "@dicelog/engine/game";
import type { Components } from "../graph/components.js";
import { CHANCE, type Graph, LEAF } from "../graph/graph.js";

/** How much the edge of the graph could matter to one position. */
export interface EdgeEffect {
  /** The chance of coming to the edge, for a player who tries to. */
  readonly reachable: number;
  /** The chance of coming to the edge under best play. */
  readonly reached: number;
  /** The points that best play is expected to have at stake there. */
  readonly stake: number;
}

/** Round a cycle, the chances only creep up. They steer the search, so three digits will do. */
const PASSES = { most: 100, settled: 1.001 };

function largestGainIn({ size, roles, gains, firstEdge, endEdge, amounts }: Graph): number {
  let largest = 1;
  for (let node = 0; node < size; node++) {
    if (roles[node] === CHANCE) largest = Math.max(largest, Math.abs(gains[node] ?? 0));
    else
      for (let edge = firstEdge[node] ?? 0; edge < (endEdge[node] ?? 0); edge++)
        largest = Math.max(largest, Math.abs(amounts[edge] ?? 0));
  }
  return largest;
}

/** The graph must have its values. The stake is the highest of any of the root's moves, since a hint values them all. */
export function edgeEffectOn(graph: Graph, { order, ends }: Components, root: number): EdgeEffect {
  const { size, roles, firstEdge, endEdge, targets, amounts, values } = graph;
  const [reachable, reached, stakes] = [
    new Float64Array(size),
    new Float64Array(size),
    new Float64Array(size),
  ];
  const largestGain = largestGainIn(graph);
  const passes = ends.length < size ? PASSES.most : 1;
  for (let pass = 0, isRising = true; isRising && pass < passes; pass++) {
    isRising = false;
    for (const node of order) {
      const role = roles[node];
      const value = values[node] ?? 0;
      let trying = role === LEAF ? 1 : 0;
      let playing = trying;
      let stake = trying * largestGain;
      for (let edge = firstEdge[node] ?? 0; edge < (endEdge[node] ?? 0); edge++) {
        const target = targets[edge] ?? 0;
        const amount = amounts[edge] ?? 0;
        if (role === CHANCE) {
          trying += amount * (reachable[target] ?? 0);
          playing += amount * (reached[target] ?? 0);
          stake += amount * (stakes[target] ?? 0);
          continue;
        }
        trying = Math.max(trying, reachable[target] ?? 0);
        // A choice that has a throw at the edge may be quite wrong.
        const isAtEdge = roles[target] === LEAF;
        if (!isAtEdge && amount + (values[target] ?? 0) < value - TOLERANCE) continue;
        playing = Math.max(playing, reached[target] ?? 0);
        stake = Math.max(stake, isAtEdge ? 1 + Math.abs(value) : (stakes[target] ?? 0));
      }
      isRising ||= trying > PASSES.settled * (reachable[node] ?? 0);
      reachable[node] = trying;
      reached[node] = playing;
      stakes[node] = stake;
    }
  }
  const asked = roles[root] === CHANCE ? [root] : [root, ...graph.targetsOf(root)];
  return {
    reachable: reachable[root] ?? 0,
    reached: reached[root] ?? 0,
    stake: asked.reduce((most, node) => Math.max(most, stakes[node] ?? 0), 0),
  };
}
