// Where two rivals can both lose, one's loss is not the other's gain. Each then has a value, and plays for their own.
import { TOLERANCE } from "@dicelog/engine/game";
import type { Task } from "../task.js";
import { componentsOf, eachComponent, mustBeLeft } from "./components.js";
import { checkCanEnd, checkSweeps, refuseStalling, SETTLED } from "./evaluate.js";
import { CHANCE, EXIT, type Graph, MAX } from "./graph.js";

/**
 * Fills in the graph's values for the first seat, and `second` for the other. Among moves of equal worth, a player takes
 * the worst for the rival. Gives whether best play can have no other values: such a tie, or a choice in a cycle, may allow some.
 */
export function* evaluateForEach(graph: Graph, second: Float64Array): Task<boolean> {
  const { roles, values: first, firstEdge, endEdge, targets, amounts } = graph;
  let isUnique = true;

  function average(node: number): void {
    let rivals = 0;
    for (let edge = firstEdge[node] ?? 0; edge < (endEdge[node] ?? 0); edge++)
      rivals += (amounts[edge] ?? 0) * (second[targets[edge] ?? 0] ?? 0);
    first[node] = graph.worthOf(node);
    second[node] = rivals;
  }

  function choose(node: number): void {
    const [own, other] = roles[node] === MAX ? [first, second] : [second, first];
    const next = [...graph.targetsOf(node)];
    const best = Math.max(...next.map((target) => own[target] ?? 0));
    const rivals = next
      .filter((target) => (own[target] ?? 0) > best - TOLERANCE)
      .map((target) => other[target] ?? 0);
    own[node] = best;
    other[node] = Math.min(...rivals);
    if (Math.max(...rivals) - Math.min(...rivals) > TOLERANCE) isUnique = false;
  }

  /** Gives how far the node's values moved. */
  function update(node: number): number {
    const [firstWas = 0, secondWas = 0] = [first[node], second[node]];
    if (roles[node] === CHANCE) average(node);
    else if ((roles[node] ?? 0) > EXIT) choose(node);
    return Math.abs((first[node] ?? 0) - firstWas) + Math.abs((second[node] ?? 0) - secondWas);
  }

  yield* eachComponent(graph, componentsOf(graph), {
    single: update,
    *cycle(component) {
      const { members, share } = component;
      checkCanEnd(graph, component);
      if (!mustBeLeft(graph, component)) refuseStalling();
      if (members.some((node) => roles[node] !== CHANCE && graph.targetsOf(node).length > 1))
        isUnique = false;
      for (let [sweeps, moved] = [1, 1]; moved > SETTLED; sweeps++) {
        checkSweeps(sweeps, members.length);
        moved = members.reduce((most, node) => Math.max(most, update(node)), 0);
        yield share;
      }
    },
  });
  return isUnique;
}
