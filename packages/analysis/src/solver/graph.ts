import { itemAt } from "@dicelog/engine/basics";
import type { ChartState, Move } from "@dicelog/engine/game";
import { type Aim, CHANCE, LEAF, MOST } from "./aims.js";
import { ABSENT, GROWTH, grown, PositionIndex } from "./position-index.js";
import type { Positions } from "./positions.js";

/** Positions with their values, and with the ranks that break ties between moves. */
export interface Values {
  readonly index: PositionIndex;
  readonly values: Float64Array;
  readonly ranks: Int32Array;
}

export interface Option {
  readonly move: Move;
  /** What it is worth at once. */
  readonly gain: number;
  readonly after: ChartState;
  /** Whether there is nothing to plan after it. */
  readonly isLast: boolean;
  readonly winners: readonly number[] | undefined;
}

const FIRST_ROOM = 256;

/** A game's positions and the steps between them, in flat lists. Only a position that waits to be expanded holds its state. */
export class Graph implements Values {
  readonly index = new PositionIndex();
  /** Those of the positions from `dropped` on. */
  readonly states: (ChartState | undefined)[] = [];
  dropped = 0;
  roles = new Uint8Array(FIRST_ROOM);
  /** Whether some step from the position is the last. */
  mayEnd = new Uint8Array(FIRST_ROOM);
  /** For chance, what its steps are expected to gain at once. For a choice, the best of the moves that are the last. */
  immediate = new Float64Array(FIRST_ROOM);
  values = new Float64Array(FIRST_ROOM);
  ranks = new Int32Array(FIRST_ROOM);
  /** A position's edges run from the first of these to just before the second. */
  firstEdge = new Int32Array(FIRST_ROOM);
  endEdge = new Int32Array(FIRST_ROOM);
  edges = 0;
  targets = new Int32Array(FIRST_ROOM);
  /** A throw's chance, or a move's gain. */
  amounts = new Float64Array(FIRST_ROOM);
  hasLosses = false;
  /** Whether it took a sample of some throws, or guessed at another player's moves. */
  isGuess = false;
  /** The last edge that led to each position. */
  #edgeTo = new Int32Array(FIRST_ROOM);
  readonly #corrections: number;

  /** A position that is among the `known` is a leaf, with its value. */
  constructor(
    readonly positions: Positions,
    public aim: Aim,
    readonly known?: Values,
  ) {
    this.#corrections = positions.corrections;
  }

  get size(): number {
    return this.index.size;
  }

  /** Whether it rests on something that has turned out to be wrong. */
  get isSpoilt(): boolean {
    return this.positions.corrections !== this.#corrections;
  }

  has(state: ChartState): boolean {
    return this.index.find(this.positions.printOf(state)) !== ABSENT;
  }

  /** It is added if it is new. */
  nodeOf(state: ChartState): number {
    const print = this.positions.printOf(state);
    const found = this.index.find(print);
    if (found !== ABSENT) return found;
    const node = this.index.add(print);
    if (node === this.roles.length) this.#makeRoom(GROWTH * node);
    const given = this.known?.index.find(print) ?? ABSENT;
    this.states.push(given === ABSENT ? state : undefined);
    if (given !== ABSENT) {
      this.values[node] = this.known?.values[given] ?? 0;
      this.ranks[node] = this.known?.ranks[given] ?? 0;
    }
    return node;
  }

  optionsAt(state: ChartState): readonly Option[] {
    const {
      aim,
      positions: { stepper },
    } = this;
    const before = aim.score(state);
    return stepper.movesIn(state).map((move) => {
      const after = stepper.step(state, move);
      const payoff = aim.payoff(stepper, after);
      return {
        move,
        gain: aim.score(after) - before + (payoff ?? 0),
        after,
        isLast: payoff !== undefined,
        winners: stepper.winners,
      };
    });
  }

  /** Whether one of these moves wins at once. It is followed alone, which is what makes a game such as Pig finite. */
  winsAtOnce(role: number, options: readonly Option[]): boolean {
    return this.aim.isShare && options.some(({ isLast, gain }) => isLast && gain === Number(role === MOST));
  }

  expand(node: number, state: ChartState): void {
    const role = state.awaits === "dice" ? CHANCE : this.aim.roleOf(state);
    this.roles[node] = role;
    this.mayEnd[node] = 0;
    this.firstEdge[node] = this.edges;
    const immediate =
      role === CHANCE ? this.#expandChance(node, state) : this.#expandChoice(node, role, state);
    this.immediate[node] = immediate;
    this.endEdge[node] = this.edges;
    if (immediate < 0 && Number.isFinite(immediate)) this.hasLosses = true;
  }

  /** What a position is worth, by the values that its successors have now. */
  worthOf(node: number): number {
    const { targets, amounts, values } = this;
    const role = this.roles[node];
    if (role === LEAF) return values[node] ?? 0;
    let worth = this.immediate[node] ?? 0;
    const end = this.endEdge[node] ?? 0;
    for (let edge = this.firstEdge[node] ?? 0; edge < end; edge++) {
      const amount = amounts[edge] ?? 0;
      const value = values[targets[edge] ?? 0] ?? 0;
      if (role === CHANCE) worth += amount * value;
      else if (role === MOST ? amount + value > worth : amount + value < worth) worth = amount + value;
    }
    return worth;
  }

  targetsOf(node: number): Int32Array {
    return this.targets.subarray(this.firstEdge[node], this.endEdge[node]);
  }

  #expandChoice(node: number, role: number, state: ChartState): number {
    const options = this.optionsAt(state);
    const isWon = this.winsAtOnce(role, options);
    let best = role === MOST ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
    for (const { gain, after, isLast } of options) {
      if (gain < 0) this.hasLosses = true;
      if (isLast) best = role === MOST ? Math.max(best, gain) : Math.min(best, gain);
      else if (!isWon) this.#link(this.nodeOf(after), gain);
    }
    this.mayEnd[node] = Number(Number.isFinite(best));
    return best;
  }

  #expandChance(node: number, state: ChartState): number {
    const { aim, positions } = this;
    const { stepper } = positions;
    const before = aim.score(state);
    const first = this.edges;
    let expected = 0;
    const visit = (next: ChartState, chance: number): void => {
      const payoff = aim.payoff(stepper, next);
      expected += chance * (aim.score(next) - before + (payoff ?? 0));
      if (payoff !== undefined) this.mayEnd[node] = 1;
      else {
        const target = this.nodeOf(next);
        const edge = this.#edgeTo[target] ?? 0;
        if (edge < first || edge >= this.edges || this.targets[edge] !== target) this.#link(target, chance);
        else this.amounts[edge] = itemAt(this.amounts, edge) + chance;
      }
    };
    if (state.awaits === "move") {
      const moves = stepper.movesIn(state);
      for (const move of moves) visit(stepper.step(state, move), 1 / moves.length);
      if (moves.length > 1) this.isGuess = true;
    } else if (!positions.eachThrow(state, visit)) this.isGuess = true;
    return expected;
  }

  #link(target: number, amount: number): void {
    const edge = this.edges++;
    if (edge === this.targets.length) {
      this.targets = grown(new Int32Array(GROWTH * edge), this.targets);
      this.amounts = grown(new Float64Array(GROWTH * edge), this.amounts);
    }
    this.targets[edge] = target;
    this.amounts[edge] = amount;
    this.#edgeTo[target] = edge;
  }

  #makeRoom(nodes: number): void {
    this.roles = grown(new Uint8Array(nodes), this.roles);
    this.mayEnd = grown(new Uint8Array(nodes), this.mayEnd);
    this.immediate = grown(new Float64Array(nodes), this.immediate);
    this.values = grown(new Float64Array(nodes), this.values);
    this.ranks = grown(new Int32Array(nodes), this.ranks);
    this.firstEdge = grown(new Int32Array(nodes), this.firstEdge);
    this.endEdge = grown(new Int32Array(nodes), this.endEdge);
    this.#edgeTo = grown(new Int32Array(nodes), this.#edgeTo);
  }
}
