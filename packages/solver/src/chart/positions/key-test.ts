// A key is right if any two contexts that it merges have the same moves or throws, which lead to contexts that it merges.
import { formatJson, isRecord, itemAt, sameValue } from "@dicelog/engine/basics";
import { blame, type ChartState, type Move } from "@dicelog/engine/game";
import type { Aim } from "../graph/aims.js";
import { STEPS_IN_A_SLICE, type Task } from "../task.js";
import { Fingerprint } from "./fingerprint.js";
import { ABSENT, GROWTH, grown, PositionIndex } from "./position-index.js";
import { nameOfState, type Stepper } from "./stepper.js";
import { MOST_ORDERS } from "./throws.js";

/** A state, with the inputs that lead to it. */
export interface Way {
  readonly state: ChartState;
  readonly inputs: readonly Move[];
}

/** Two positions that a key merges, and that play differently. */
export type Clash = readonly [Way, Way];

/** The fields in which one context differs from another. */
function apart({ state: { context: own } }: Way, { state: { context: other } }: Way): string {
  if (!isRecord(own) || !isRecord(other)) return formatJson(own);
  return formatJson(
    Object.fromEntries(Object.entries(own).filter(([field, value]) => !sameValue(value, other[field]))),
  );
}

export function describeClash({ game }: Stepper, [one, other]: Clash): string {
  const key = formatJson(game.key?.(one.state.context));
  return `in the state ${nameOfState(one.state)}, the key ${key} merges ${apart(one, other)} with ${apart(other, one)}, whose futures differ`;
}

export function refuseClash(stepper: Stepper, clash: Clash): never {
  return blame(stepper.game, `its key is wrong: ${describeClash(stepper, clash)}`);
}

function inputsAt(stepper: Stepper, state: ChartState): Iterable<Move> {
  if (state.awaits === "move") return stepper.movesIn(state);
  return Array.from(stepper.throwsIn(state).all, ({ event }) => event);
}

const outcome = new Fingerprint();
/** Gains are rounded to this many parts of a point, since sums of fractions differ in their last bits. */
const GAIN_PARTS = 2 ** 20;

/** A hash of what the step just taken came to. `key` is the hash of the position that it led to. */
export function outcomeOf(
  stepper: Stepper,
  scores: readonly number[],
  next: ChartState,
  key: number,
): number {
  const { winners, passesTurn, game } = stepper;
  outcome
    .begin()
    .add(winners ?? key)
    .add(passesTurn && !winners);
  const after = game.standing(next.context).scores;
  for (let seat = 0; seat < scores.length; seat++)
    outcome.add(Math.round(GAIN_PARTS * ((after[seat] ?? 0) - (scores[seat] ?? 0))));
  return outcome.low >>> 0;
}

/**
 * A hash of a position's future, one step deep. Moves and throws are told apart only by where they lead, since a key may
 * put dice in another order. `keyAfter` gives the hash of the position after each step.
 */
export function futureOf(
  stepper: Stepper,
  state: ChartState,
  keyAfter: (next: ChartState) => number,
): number {
  return stepper.visit(state, () => {
    const { seat, scores } = stepper.game.standing(state.context);
    const follow = (input: Move): number => {
      const next = stepper.step(state, input);
      return outcomeOf(stepper, scores, next, keyAfter(next));
    };
    // Whole numbers add up to the same in any order.
    let total = 0;
    if (state.awaits === "move") {
      for (const hash of new Set(stepper.movesIn(state).map(follow))) total += hash;
      return seat + total;
    }
    const throws = stepper.throwsIn(state);
    for (const { event, chance } of throws.all) total += follow(event) * Math.round(chance * throws.orders);
    return seat + total / throws.orders;
  });
}

export interface KeyBudget {
  readonly steps: number;
  readonly contexts: number;
  /** Contexts that wait their turn, each held whole. */
  readonly waiting: number;
}

/** Tests a key in full: on every whole context that can be reached, by every move and every order of the dice. */
export class KeyTest {
  readonly contexts = new PositionIndex();
  steps = 0;
  clash: Clash | undefined;
  readonly #positions = new PositionIndex();
  /** For each context, two numbers: its position, and the context that it was first reached from. */
  #links = new Int32Array(64);
  /** For each position, two numbers: the future of the first context that was tried, and that context plus 1. */
  #futures = new Float64Array(64);
  readonly #roots = new Map<number, ChartState>();
  /** The contexts not yet tested. They are always the most recently numbered ones. */
  #waiting: ChartState[] = [];
  #tried = 0;
  /** Where a move that passes over an unbeatable one leads. The list is absent while those are being followed. */
  #passedOver: (readonly [ChartState, number])[] | undefined;
  #isPastBudget = false;

  constructor(
    readonly stepper: Stepper,
    readonly aim: Aim,
  ) {}

  /**
   * Gives whether the key is right for all that the aim looks at from this state. As the solver does, it follows an unbeatable
   * move alone. A hint values the other moves there too, so one of those may be on the way.
   */
  *from(root: ChartState, budget: KeyBudget): Task<boolean> {
    if (this.#isPastBudget || this.clash) return false;
    const number = this.#reach(root, ABSENT);
    if (this.#waiting.length > 0) this.#roots.set(number, root);
    const passedOver: (readonly [ChartState, number])[] = [];
    this.#passedOver = passedOver;
    // Should the task be given up half way, what it leaves is no proof.
    this.#isPastBudget = true;
    if (!(yield* this.#tryAll(budget))) return false;
    this.#passedOver = undefined;
    for (const [state, source] of passedOver) this.#reach(state, source);
    this.#isPastBudget = !(yield* this.#tryAll(budget));
    return !this.#isPastBudget;
  }

  *#tryAll(budget: KeyBudget): Task<boolean> {
    const { stepper, contexts } = this;
    let due = this.steps + STEPS_IN_A_SLICE;
    while (this.#waiting.length > 0) {
      const level = this.#waiting.reverse();
      this.#waiting = [];
      for (let state = level.pop(); state; state = level.pop()) {
        const cost = state.awaits === "dice" ? stepper.throwsIn(state).size : 0;
        const isPast =
          cost > MOST_ORDERS ||
          this.steps + cost > budget.steps ||
          contexts.size > budget.contexts ||
          contexts.size - this.#tried > budget.waiting;
        if (isPast || !this.#try(this.#tried++, state)) return false;
        if (this.steps < due) continue;
        due = this.steps + STEPS_IN_A_SLICE;
        yield this.steps / budget.steps;
      }
    }
    return true;
  }

  /** Gives false at a clash. */
  #try(number: number, state: ChartState): boolean {
    const { stepper, aim } = this;
    const before = stepper.steps;
    const canWin = state.awaits === "move" && this.#hasUnbeatableMove(state);
    const future = futureOf(stepper, state, (next) => {
      if (next.awaits === "nothing") return 0;
      const isExit = aim.exitAfter(stepper, next) !== undefined;
      if (!isExit && !canWin) return this.#keyOf(this.#reach(next, number));
      if (!isExit) this.#passedOver?.push([next, number]);
      return stepper.printOf(next).low;
    });
    this.steps += stepper.steps - before;
    const at = 2 * itemAt(this.#links, 2 * number);
    const first = itemAt(this.#futures, at + 1) - 1;
    if (first === ABSENT) this.#futures.set([future, number + 1], at);
    else if (this.#futures[at] !== future) this.clash = [this.#wayTo(first), this.#wayTo(number)];
    return !this.clash;
  }

  #hasUnbeatableMove(state: ChartState): boolean {
    const { stepper, aim } = this;
    return (
      aim.isUnbeatable !== undefined &&
      stepper.visit(state, () =>
        stepper.movesIn(state).some((move) => {
          stepper.step(state, move);
          return (
            stepper.winners && aim.isUnbeatable?.(stepper.winners, stepper.game.standing(state.context).seat)
          );
        }),
      )
    );
  }

  #keyOf(context: number): number {
    return itemAt(this.#positions.prints, 2 * itemAt(this.#links, 2 * context));
  }

  /** The context's number. One that is new waits to be tried. */
  #reach(state: ChartState, source: number): number {
    const whole = this.stepper.wholePrintOf(state);
    const known = this.contexts.find(whole);
    if (known !== ABSENT) return known;
    const number = this.contexts.add(whole);
    const print = this.stepper.printOf(state);
    const found = this.#positions.find(print);
    const position = found === ABSENT ? this.#positions.add(print) : found;
    if (2 * number === this.#links.length)
      this.#links = grown(new Int32Array(GROWTH * 2 * number), this.#links);
    if (2 * position === this.#futures.length)
      this.#futures = grown(new Float64Array(GROWTH * 2 * position), this.#futures);
    this.#links[2 * number] = position;
    this.#links[2 * number + 1] = source;
    this.#waiting.push(state);
    return number;
  }

  /** No state is kept once it has been tried, so this plays the way there again. */
  #wayTo(number: number): Way {
    const { stepper } = this;
    const path = [number];
    for (let at = number; !this.#roots.has(at); path.push(at)) at = itemAt(this.#links, 2 * at + 1);
    let state = this.#roots.get(path.pop() ?? 0) ?? stepper.start();
    const inputs: Move[] = [];
    for (const wanted of path.reverse()) {
      for (const input of inputsAt(stepper, state)) {
        const next = stepper.step(state, input);
        if (this.contexts.find(stepper.wholePrintOf(next)) !== wanted) continue;
        state = next;
        inputs.push(input);
        break;
      }
    }
    return { state, inputs };
  }
}
