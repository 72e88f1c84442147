// One search of a turn, from one position, likeliest throws first.
import { itemAt } from "@dicelog/engine/basics";
import type { ChartState } from "@dicelog/engine/game";
import type { Exit } from "../graph/aims.js";
import { Explorer, type Option } from "../graph/explorer.js";
import { CHANCE, EXIT, Graph, LEAF, MAX } from "../graph/graph.js";
import { STEPS_IN_A_SLICE, type Task } from "../task.js";

/** What it took to expand a node. */
export interface Cost {
  steps: number;
  skippedOrders: number;
  hasGuessedMoves: boolean;
}

/** The steps that have been tried in one turn. It holds no values, and only saves later searches from trying them again. */
export class TurnSteps extends Explorer {
  readonly #costs: Cost[] = [];

  isChoice(node: number): boolean {
    const waiting = this.states[node];
    return waiting
      ? waiting.awaits === "move" && this.aim.roleOf(waiting) === MAX
      : this.graph.roles[node] === MAX;
  }

  costToExpand(node: number): Cost {
    const known = this.#costs[node];
    if (known) return known;
    const { steps } = this.stepper;
    this.skippedOrders = 0;
    this.hasGuessedMoves = false;
    this.expand(node);
    const { skippedOrders, hasGuessedMoves } = this;
    this.#costs[node] = { steps: this.stepper.steps - steps, skippedOrders, hasGuessedMoves };
    return this.#costs[node];
  }
}

/**
 * The part of a turn that lies within some depth of one position. A node's cost counts even if it was expanded earlier,
 * so the search depends on that position alone. Choices are always expanded, so its edge is made of throws.
 */
export class TurnSearch {
  readonly graph = new Graph();
  readonly exits = new Map<number, Exit>();
  readonly cost: Cost = { steps: 0, skippedOrders: 0, hasGuessedMoves: false };
  readonly root: number;
  /** The node that each option leads to. */
  readonly optionNodes: readonly number[];
  /** The nodes of one depth are half as likely to be reached as those of the one before, by their likeliest path. */
  depth = 0;
  readonly #levels: number[][];
  readonly #isDone: boolean[] = [];
  /** Each node's number among the `steps`, and the reverse. */
  readonly #sources: number[] = [];
  readonly #nodes: number[] = [];

  constructor(
    readonly steps: TurnSteps,
    state: ChartState,
    options: readonly Option[],
  ) {
    this.root = this.#nodeFor(steps.nodeOf(state));
    this.optionNodes = options.map((option) => this.#nodeFor(steps.nodeAfter(option)));
    this.#levels = [[this.root, ...this.optionNodes]];
  }

  get isComplete(): boolean {
    return this.depth >= this.#levels.length;
  }

  /** Expands the nodes of the next depth, unless the graph grows to `mostNodes` first. */
  *deepen(mostNodes: number): Task {
    const { graph, depth } = this;
    let due = this.cost.steps + STEPS_IN_A_SLICE;
    for (const node of itemAt(this.#levels, depth)) {
      if (this.#isDone[node]) continue;
      if (graph.size >= mostNodes) return;
      this.#isDone[node] = true;
      const first = graph.size;
      this.#expand(node);
      for (let added = first; added < graph.size && graph.size < mostNodes; added++) {
        if (this.steps.isChoice(itemAt(this.#sources, added))) this.#expand(added);
        if (this.cost.steps < due) continue;
        due = this.cost.steps + STEPS_IN_A_SLICE;
        yield 0;
      }
      this.#queueTargetsOf(node);
    }
    this.#levels[this.depth++] = [];
  }

  #queueTargetsOf(node: number): void {
    const { graph, depth } = this;
    for (let edge = graph.firstEdge[node] ?? 0; edge < (graph.endEdge[node] ?? 0); edge++) {
      const target = graph.targets[edge] ?? 0;
      if (this.#isDone[target] || graph.roles[target] === EXIT) continue;
      // A sure throw counts too, so that no depth is endless.
      const halvings =
        graph.roles[node] === CHANCE ? Math.max(1, Math.round(-Math.log2(graph.amounts[edge] ?? 1))) : 0;
      while (this.#levels.length <= depth + halvings) this.#levels.push([]);
      this.#levels[depth + halvings]?.push(target);
    }
  }

  #nodeFor(source: number): number {
    const known = this.#nodes[source];
    if (known !== undefined) return known;
    const node = this.graph.addLeaf();
    this.#sources.push(source);
    this.#nodes[source] = node;
    const exit = this.steps.exits.get(source);
    if (exit) {
      this.graph.roles[node] = EXIT;
      this.exits.set(node, exit);
    }
    return node;
  }

  #expand(node: number): void {
    const { graph, cost, steps } = this;
    if (graph.roles[node] !== LEAF) return;
    const source = itemAt(this.#sources, node);
    const own = steps.costToExpand(source);
    cost.steps += own.steps;
    cost.skippedOrders += own.skippedOrders;
    cost.hasGuessedMoves ||= own.hasGuessedMoves;
    const { roles, gains, firstEdge, endEdge, targets, amounts } = steps.graph;
    const first = graph.edges;
    for (let edge = firstEdge[source] ?? 0; edge < (endEdge[source] ?? 0); edge++)
      graph.addEdge(this.#nodeFor(targets[edge] ?? 0), amounts[edge] ?? 0);
    graph.attach(node, roles[source] ?? LEAF, first, gains[source] ?? 0);
  }
}
