// Where a turn is small, it is worked out exactly, and the critic values only the ways that it can end.
import { getOrCreate } from "@dicelog/engine/basics";
import type { ChartState, Move } from "@dicelog/engine/game";
import type { Stepper } from "../positions/stepper.js";
import type { Critic, Values } from "./critic.js";
import { bestLine, type Line, type Lookahead } from "./lookahead.js";

/** No turn that is small enough to plan is this many inputs long, unless it goes round in a circle. */
const DEEPEST = 200;

class TooBig {}

export class TurnPlan {
  readonly stepper: Stepper;
  readonly critic: Critic;
  /** For points, the values are those still to come, since a key may leave out the score. */
  readonly #within = new Map<number, Values>();
  readonly #ends = new Map<number, Values>();
  #lastStep = 0;

  constructor(
    readonly lookahead: Lookahead,
    readonly mostSteps: number,
  ) {
    this.stepper = lookahead.stepper;
    this.critic = lookahead.critic;
  }

  /** Each of these gives nothing if the rest of the turn takes too many steps. */
  valuesAt(state: ChartState): Values | undefined {
    return this.#planned(state, () => this.#valuesWithin(state, 0));
  }

  linesFrom(state: ChartState): readonly Line[] | undefined {
    return this.valuesAt(state) && this.#planned(state, () => this.#linesAt(state, 0));
  }

  #planned<A>(state: ChartState, plan: () => A): A | undefined {
    if (!this.#within.has(this.#numberOf(state))) this.#forget();
    this.#lastStep = this.stepper.steps + this.mostSteps;
    try {
      return plan();
    } catch (error) {
      if (!(error instanceof TooBig)) throw error;
      this.#forget();
      return undefined;
    }
  }

  #forget(): void {
    this.#within.clear();
    this.#ends.clear();
  }

  /** 53 bits of the position's print. */
  #numberOf(state: ChartState): number {
    const { low, high } = this.stepper.printOf(state);
    return high * 2 ** 21 + (low >>> 11);
  }

  #remembered(known: Map<number, Values>, state: ChartState, work: () => Values): Values {
    const { goal, game } = this.critic;
    if (goal === "win") return getOrCreate(known, this.#numberOf(state), work);
    const { scores } = game.standing(state.context);
    const toCome = getOrCreate(known, this.#numberOf(state), () =>
      work().map((value, seat) => value - (scores[seat] ?? 0)),
    );
    return toCome.map((points, seat) => points + (scores[seat] ?? 0));
  }

  #valuesAfter(state: ChartState, input: Move, depth: number): Values {
    const { stepper, critic } = this;
    if (stepper.steps > this.#lastStep || depth > DEEPEST) throw new TooBig();
    const next = stepper.step(state, input);
    if (next.awaits === "nothing") return critic.valuesOf(next, stepper.winners);
    if (!stepper.passesTurn) return this.#valuesWithin(next, depth + 1);
    return this.#remembered(this.#ends, next, () => this.lookahead.valuesAt(next));
  }

  #linesAt(state: ChartState, depth: number): readonly Line[] {
    return this.stepper
      .movesIn(state)
      .map((move) => ({ move, end: state, values: this.#valuesAfter(state, move, depth), plies: 1 }));
  }

  #valuesWithin(state: ChartState, depth: number): Values {
    const { stepper, critic } = this;
    return this.#remembered(this.#within, state, () => {
      const { seat, scores } = stepper.game.standing(state.context);
      if (state.awaits === "move") return bestLine(this.#linesAt(state, depth), seat, critic).values;
      const means = scores.map(() => 0);
      for (const { event, chance } of stepper.throwsIn(state).shortcut)
        for (const [one, value] of this.#valuesAfter(state, event, depth).entries())
          means[one] = (means[one] ?? 0) + chance * value;
      return means;
    });
  }
}
