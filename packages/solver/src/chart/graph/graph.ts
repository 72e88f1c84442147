import { GROWTH, grown } from "../positions/position-index.js";

/** The kinds of node. A leaf has not been looked into, or was given its value. */
export const LEAF = 0;
/** Where planning stops: the end of the game, or of the turn. */
export const EXIT = 1;
export const CHANCE = 2;
/** Choices, by a player who wants the highest value or the lowest. */
export const MAX = 3;
export const MIN = 4;

export type Role = typeof CHANCE | typeof MAX | typeof MIN;

const FIRST_ROOM = 64;

/** Nodes and the edges between them, in flat lists. */
export class Graph {
  size = 0;
  roles = new Uint8Array(FIRST_ROOM);
  /** For a chance node, what its throw is expected to gain at once. */
  gains = new Float64Array(FIRST_ROOM);
  values = new Float64Array(FIRST_ROOM);
  /** Within a cycle, each node has a best move to one of lower rank. A player who breaks ties by rank gets to the end. */
  ranks = new Int32Array(FIRST_ROOM);
  /** A node's edges run from `firstEdge` to just before `endEdge`. */
  firstEdge = new Int32Array(FIRST_ROOM);
  endEdge = new Int32Array(FIRST_ROOM);
  edges = 0;
  targets = new Int32Array(FIRST_ROOM);
  /** A throw's chance, or a move's gain. */
  amounts = new Float64Array(FIRST_ROOM);
  /** The last edge that led to each node. */
  #edgeTo = new Int32Array(FIRST_ROOM);

  addLeaf(): number {
    if (this.size === this.roles.length) this.#makeRoom(GROWTH * this.size);
    return this.size++;
  }

  addEdge(target: number, amount: number): void {
    const edge = this.edges++;
    if (edge === this.targets.length) {
      this.targets = grown(new Int32Array(GROWTH * edge), this.targets);
      this.amounts = grown(new Float64Array(GROWTH * edge), this.amounts);
    }
    this.targets[edge] = target;
    this.amounts[edge] = amount;
    this.#edgeTo[target] = edge;
  }

  /** Throws that lead to one node share an edge, among those from `first` on. */
  addChance(first: number, target: number, chance: number): void {
    const edge = this.#edgeTo[target] ?? 0;
    if (edge < first || edge >= this.edges || this.targets[edge] !== target) this.addEdge(target, chance);
    else this.amounts[edge] = (this.amounts[edge] ?? 0) + chance;
  }

  /** Gives a leaf the edges from `first` on. */
  attach(node: number, role: number, first: number, gain: number): void {
    this.roles[node] = role;
    this.firstEdge[node] = first;
    this.endEdge[node] = this.edges;
    this.gains[node] = gain;
  }

  /** What a node is worth, by the values that its successors have now. */
  worthOf(node: number): number {
    const { targets, amounts, values } = this;
    const role = this.roles[node] ?? LEAF;
    if (role <= EXIT) return values[node] ?? 0;
    let worth = role === CHANCE ? (this.gains[node] ?? 0) : role === MAX ? -Infinity : Infinity;
    const end = this.endEdge[node] ?? 0;
    for (let edge = this.firstEdge[node] ?? 0; edge < end; edge++) {
      const amount = amounts[edge] ?? 0;
      const value = values[targets[edge] ?? 0] ?? 0;
      if (role === CHANCE) worth += amount * value;
      else if (role === MAX ? amount + value > worth : amount + value < worth) worth = amount + value;
    }
    return worth;
  }

  targetsOf(node: number): Int32Array {
    return this.targets.subarray(this.firstEdge[node], this.endEdge[node]);
  }

  #makeRoom(nodes: number): void {
    this.roles = grown(new Uint8Array(nodes), this.roles);
    this.gains = grown(new Float64Array(nodes), this.gains);
    this.values = grown(new Float64Array(nodes), this.values);
    this.ranks = grown(new Int32Array(nodes), this.ranks);
    this.firstEdge = grown(new Int32Array(nodes), this.firstEdge);
    this.endEdge = grown(new Int32Array(nodes), this.endEdge);
    this.#edgeTo = grown(new Int32Array(nodes), this.#edgeTo);
  }
}
