import type { Graph } from "./graph.js";

/** Strongly connected components, in an order in which no edge leads to a later one. */
export interface Components {
  readonly order: Int32Array;
  /** Where in the order each component ends. */
  readonly ends: Int32Array;
  /** Each position's place in the order, from 1. It is 0 for those that were left out. */
  readonly places: Int32Array;
}

/** Tarjan's method, without recursion. Positions before `from` are left out, so they must lead to none after it. */
export function componentsOf({ size, firstEdge, endEdge, targets }: Graph, from: number): Components {
  const room = (): Int32Array => new Int32Array(size - from);
  const [order, ends, waiting, path, cursors, arrivals] = [room(), room(), room(), room(), room(), room()];
  // While a position is being searched, this holds minus the earliest arrival that it is known to reach.
  const places = new Int32Array(size);
  let [arrived, finished, components, waits] = [0, 0, 0, 0];
  for (let root = from; root < size; root++) {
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
        if (place === 0 && target >= from) entering = target;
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
