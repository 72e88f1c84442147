import type { Task } from "../task.js";
import { CHANCE, type Graph } from "./graph.js";

/** Strongly connected components, in an order in which no edge leads to a later one. */
export interface Components {
  readonly order: Int32Array;
  /** Where in the order each component ends. */
  readonly ends: Int32Array;
  /** Each node's place in the order, from 1. */
  readonly places: Int32Array;
}

/** Tarjan's algorithm, without recursion. */
export function componentsOf({ size, firstEdge, endEdge, targets }: Graph): Components {
  const room = (): Int32Array => new Int32Array(size);
  const [order, ends, waiting, path, cursors, arrivals] = [room(), room(), room(), room(), room(), room()];
  // While a position is being searched, this holds minus the earliest arrival that it is known to reach.
  const places = new Int32Array(size);
  let [arrived, finished, components, waits] = [0, 0, 0, 0];
  for (let root = 0; root < size; root++) {
    if (places[root] !== 0) continue;
    let depth = -1;
    let entering = root;
    do {
      if (entering >= 0) {
        path[++depth] = entering;
        cursors[depth] = firstEdge[entering] ?? 0;
        arrivals[depth] = ++arrived;
        places[entering] = -arrived;
        waiting[waits++] = entering;
        entering = -1;
      }
      const node = path[depth] ?? 0;
      let edge = cursors[depth] ?? 0;
      for (; edge < (endEdge[node] ?? 0) && entering < 0; edge++) {
        const target = targets[edge] ?? 0;
        const place = places[target] ?? 0;
        if (place === 0) entering = target;
        else if (place < 0 && place > (places[node] ?? 0)) places[node] = place;
      }
      // The edge is looked at again on the way back, for what its target reached.
      cursors[depth] = edge - 1;
      if (entering >= 0) continue;
      if (places[node] === -(arrivals[depth] ?? 0)) {
        for (let member = -1; member !== node; ) {
          member = waiting[--waits] ?? 0;
          order[finished] = member;
          places[member] = ++finished;
        }
        ends[components++] = finished;
      }
      depth--;
    } while (depth >= 0);
  }
  return { order, ends: ends.subarray(0, components), places };
}

/** Nodes that all lead to each other. */
export interface Component {
  readonly members: Int32Array;
  /** Whether a successor of one of the members is a member too. */
  holds(node: number): boolean;
  /** The share of the graph that comes before it. */
  readonly share: number;
}

const NODES_IN_A_SLICE = 5000;

function leadsToItself({ firstEdge, endEdge, targets }: Graph, node: number): boolean {
  for (let edge = firstEdge[node] ?? 0; edge < (endEdge[node] ?? 0); edge++)
    if (targets[edge] === node) return true;
  return false;
}

/** Visits the components from the end of the game backwards. */
export function* eachComponent(
  graph: Graph,
  { order, ends, places }: Components,
  visitor: { single(node: number): void; cycle(component: Component): Task },
): Task {
  let [begin, due] = [0, NODES_IN_A_SLICE];
  for (const end of ends) {
    const [first, node, share] = [begin, order[begin] ?? 0, begin / order.length];
    if (end - first === 1 && !leadsToItself(graph, node)) visitor.single(node);
    else
      yield* visitor.cycle({
        members: order.subarray(first, end),
        holds: (other) => (places[other] ?? 0) > first,
        share,
      });
    begin = end;
    if (begin < due) continue;
    due = begin + NODES_IN_A_SLICE;
    yield share;
  }
}

/** Whether the dice bring the players out of a cycle in the end, whatever they choose. Its members' ranks must be 0. */
export function mustBeLeft(graph: Graph, { members, holds }: Component): boolean {
  // The ranks serve as marks for now, which spares a list as long as the graph.
  const { ranks: isLeft, roles, firstEdge, endEdge, targets } = graph;
  let count = 0;
  for (let before = -1; before < count && count < members.length; ) {
    before = count;
    for (const node of members) {
      if (isLeft[node]) continue;
      let [some, all] = [false, true];
      for (let edge = firstEdge[node] ?? 0; edge < (endEdge[node] ?? 0); edge++) {
        const target = targets[edge] ?? 0;
        if (isLeft[target] || !holds(target)) some = true;
        else all = false;
      }
      isLeft[node] = Number(roles[node] === CHANCE ? some : all);
      count += isLeft[node];
    }
  }
  for (const node of members) isLeft[node] = 0;
  return count === members.length;
}
