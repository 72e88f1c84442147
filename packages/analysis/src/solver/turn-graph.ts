import { remembered, sameValue } from "@dicelog/engine/basics";
import type { ChartState } from "@dicelog/engine/game";
import { aimForPoints, CHANCE, LEAF } from "./aims.js";
import { STEPS_IN_A_SLICE } from "./explore.js";
import { Graph } from "./graph.js";
import type { Positions } from "./positions.js";
import { fieldsOf, nameOfState, withFields } from "./stepper.js";
import type { Work } from "./work.js";

/** On moving to another turn, a state with up to so many choices has them all tried again. Any other has a sample tried. */
const ALL_TRIED = 5000;
const SAMPLE = 40;

type Fields = Readonly<Record<string, unknown>>;

/**
 * The graph of one turn. Choices are always expanded, so its edge is made of throws that have not been looked into.
 * A costly one can be kept for later turns. Its frame is the part of the context that the turn leaves alone, such as the scores.
 */
export class TurnGraph extends Graph {
  /** Whether its values are older than its edges. */
  hasChanged = true;
  /** The frame that positions are known by, and that of the turn now being planned. */
  #frames: { readonly first: Fields; readonly now: Fields } | undefined;
  #leftFrame = false;
  #closed = 0;
  /** The positions that have been expanded, by the name of their state. */
  readonly #groups = new Map<string, number[]>();

  constructor(
    positions: Positions,
    public seat: number,
  ) {
    super(positions, aimForPoints(positions.stepper.game, seat, "turn"));
  }

  override get isSpoilt(): boolean {
    return super.isSpoilt || this.#leftFrame;
  }

  get isKept(): boolean {
    return this.#frames !== undefined;
  }

  override nodeOf(state: ChartState): number {
    if (!this.#frames) return super.nodeOf(state);
    if (!this.isInFrame(state)) this.#leftFrame = true;
    return super.nodeOf(withFields(state, this.#frames.first));
  }

  isInFrame(state: ChartState): boolean {
    const [fields, now] = [fieldsOf(state), this.#frames?.now];
    for (const field in now) if (!sameValue(fields[field], now[field])) return false;
    return true;
  }

  /** Expands a position, and every choice that is new after it. */
  *open(node: number, mostPositions: number): Work {
    const { stepper } = this.positions;
    if (this.roles[node] === LEAF) this.#expandAnew(node);
    let due = stepper.steps + STEPS_IN_A_SLICE;
    for (; this.#closed < this.size && this.size < mostPositions; this.#closed++) {
      if (this.roles[this.#closed] === LEAF && this.states[this.#closed]?.awaits === "move")
        this.#expandAnew(this.#closed);
      if (stepper.steps < due) continue;
      due = stepper.steps + STEPS_IN_A_SLICE;
      yield 0;
    }
  }

  keep(): void {
    const [first, ...rest] = this.states.filter((state) => state !== undefined).map(fieldsOf);
    const constant = Object.entries(first ?? {}).filter(([field, value]) =>
      rest.every((fields) => sameValue(fields[field], value)),
    );
    const frame = Object.fromEntries(constant);
    this.#frames = { first: frame, now: frame };
  }

  /** Makes it the graph of this state's turn, by trying its positions again in the new frame. */
  *moveTo(state: ChartState, seat: number): Work {
    const { first = {} } = this.#frames ?? {};
    const { stepper } = this.positions;
    this.#frames = {
      first,
      now: Object.fromEntries(Object.keys(first).map((field) => [field, fieldsOf(state)[field]])),
    };
    this.seat = seat;
    this.aim = aimForPoints(stepper.game, seat, "turn");
    for (const nodes of this.#groups.values()) {
      const isFew = nodes.length <= ALL_TRIED && this.roles[nodes[0] ?? 0] !== CHANCE;
      // Half of the sample is from the start of the turn, where play mostly is.
      const sample = Array.from(
        { length: SAMPLE },
        (_, place) => nodes[place % 2 ? stepper.below(nodes.length) : place / 2] ?? nodes[0] ?? 0,
      );
      if (!isFew && !sample.some((node) => this.#tryAgain(node))) continue;
      for (const [done, node] of nodes.entries()) {
        this.#tryAgain(node);
        if (done % 1000 === 999) yield 0;
      }
    }
  }

  #expandAnew(node: number): void {
    const state = this.states[node];
    if (!state) return;
    if (this.roles[node] === LEAF) remembered(this.#groups, nameOfState(state), () => []).push(node);
    this.expand(node, this.#frames ? withFields(state, this.#frames.now) : state);
    this.hasChanged = true;
  }

  /** Gives whether the position's steps have changed. */
  #tryAgain(node: number): boolean {
    const { hasChanged, edges } = this;
    const [first = 0, end = 0, immediate] = [this.firstEdge[node], this.endEdge[node], this.immediate[node]];
    this.#expandAnew(node);
    const isSame =
      immediate === this.immediate[node] &&
      this.edges - edges === end - first &&
      this.targetsOf(node).every(
        (target, place) =>
          target === this.targets[first + place] &&
          this.amounts[edges + place] === this.amounts[first + place],
      );
    if (!isSame) return true;
    [this.firstEdge[node], this.endEdge[node], this.edges, this.hasChanged] = [first, end, edges, hasChanged];
    return false;
  }
}
