// Positions that have been played through. Each waits for its target, and is then learned from several times.
import { itemAt } from "@dicelog/engine/basics";
import type { Below, ChartState, Standing } from "@dicelog/engine/game";
import type { Critic, Values } from "./critic.js";
import { MOST_READINGS } from "./encoder.js";

/** The positions between one round of training and the next. */
const FRESH = 2048;
const BATCH = 64;
const BATCHES = 64;

/** How a round of training goes. */
export interface Pace {
  readonly rate: number;
  /** How far a target goes by what really followed, and not by the next position's value. */
  readonly lambda: number;
  /** How much the winners count, beside the points. */
  readonly trust: number;
}

interface Sample {
  readonly first: number;
  readonly end: number;
  readonly standing: Standing;
  /** At first the value of the best move after it, and then the λ-return. */
  target: Values;
  /** Whether play went on by that best move. */
  readonly leadsOn: boolean;
}

/** The readings go round the network's inputs, after those of the position that is being valued. */
export class Pool {
  /** A round of training draws on the positions of the one before too, since those of a few games are too much alike. */
  #kept: readonly Sample[] = [];
  #previous: readonly Sample[] = [];
  #fresh: Sample[] = [];
  #end = MOST_READINGS;
  #freshReadings = 0;

  constructor(readonly critic: Critic) {}

  get isReady(): boolean {
    return this.#fresh.length >= FRESH || 4 * this.#freshReadings > this.critic.network.inputs.length;
  }

  add(state: ChartState, target: Values, leadsOn: boolean): void {
    const { critic } = this;
    const standing = critic.game.standing(state.context);
    const first = this.#end + MOST_READINGS > critic.network.inputs.length ? MOST_READINGS : this.#end;
    this.#end = critic.encode(state, standing, first);
    this.#freshReadings += this.#end - first;
    this.#fresh.push({ first, end: this.#end, standing, target, leadsOn });
  }

  /** Yields the readings of each batch. */
  *train({ rate, lambda, trust }: Pace, below: Below): Generator<number> {
    const { critic } = this;
    this.#keepFresh(lambda);
    for (let batch = 0; batch < BATCHES; batch++) {
      let readings = 0;
      for (let drawn = 0; drawn < BATCH; drawn++) {
        const { first, end, standing, target } = itemAt(this.#kept, below(this.#kept.length));
        critic.criticise(first, end, standing, target, trust);
        readings += end - first;
      }
      critic.network.descend(rate);
      yield readings;
    }
  }

  #keepFresh(lambda: number): void {
    const fresh = this.#fresh;
    for (let place = fresh.length - 2; place >= 0; place--) {
      const [sample, { target: later }] = [itemAt(fresh, place), itemAt(fresh, place + 1)];
      if (sample.leadsOn)
        sample.target = sample.target.map((value, seat) => value + lambda * ((later[seat] ?? 0) - value));
    }
    this.#kept = this.#previous.concat(fresh);
    this.#previous = fresh;
    this.#fresh = [];
    this.#freshReadings = 0;
  }
}
