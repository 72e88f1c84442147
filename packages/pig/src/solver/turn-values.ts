import { sum } from "@dicelog/engine/basics";
import type { RollOdds } from "./roll-odds.js";

/**
 * The mover's chances within one turn of two-player Pig. `table[own * target + rival]` is the
 * chance of the player about to start a turn, so that is all a solved game needs to store.
 */
export class TurnValues {
  readonly #table: Float64Array;
  readonly #target: number;
  readonly #odds: RollOdds;
  /** The chance of each gain, from the smallest to the largest, with none skipped. */
  readonly #chances: Float64Array;
  readonly #leastGain: number;
  readonly #gainPerRoll: number;
  /** The chance with best play, by the bank that passing would make. It stays 1 from the target on. */
  readonly #best: Float64Array;
  #bank = 0;
  #rival = 0;
  #afterLosing = 0;
  #holdsAt = 0;

  constructor(odds: RollOdds, target: number, table: Float64Array) {
    this.#table = table;
    this.#target = target;
    this.#odds = odds;
    this.#leastGain = Math.min(...odds.gains);
    this.#gainPerRoll = sum(odds.gains.map((gain, index) => gain * (odds.chances[index] ?? 0)));
    this.#chances = new Float64Array(Math.max(...odds.gains) - this.#leastGain + 1);
    for (const [index, gain] of odds.gains.entries())
      this.#chances[gain - this.#leastGain] = odds.chances[index] ?? 0;
    this.#best = new Float64Array(target + this.#leastGain + this.#chances.length).fill(1);
  }

  /** Works out the turn that starts from these banks. */
  plan(bank: number, rival: number): void {
    this.#bank = bank;
    this.#rival = rival;
    this.#afterLosing = this.#odds.loseTurn * this.#ending(bank) + this.#odds.loseAll * this.#ending(0);
    let firstPass = this.#target;
    for (let total = this.#target - 1; total >= bank + this.#leastGain; total--) {
      const rolling = this.#rollingAt(total);
      const passing = this.#ending(total);
      this.#best[total] = Math.max(rolling, passing);
      if (passing > rolling) firstPass = total;
    }
    this.#holdsAt = firstPass - bank;
  }

  /** Roughly how often the planned turn is lost. It speeds the solver up and has no bearing on the result. */
  get riskOfLosingTurn(): number {
    const { loseTurn, loseAll } = this.#odds;
    const safe = 1 - loseTurn - loseAll;
    const rolls = Math.max(1, (this.#holdsAt * safe) / this.#gainPerRoll + 0.5);
    return (loseTurn / (1 - safe)) * (1 - safe ** rolls);
  }

  rolling(points: number): number {
    return this.#rollingAt(Math.min(this.#bank + points, this.#target));
  }

  passing(points: number): number {
    return this.#bank + points >= this.#target ? 1 : this.#ending(this.#bank + points);
  }

  #ending(bank: number): number {
    return 1 - (this.#table[this.#rival * this.#target + bank] ?? 0);
  }

  #rollingAt(total: number): number {
    const chances = this.#chances;
    const best = this.#best;
    const first = total + this.#leastGain;
    let chance = this.#afterLosing;
    for (let gain = chances.length - 1; gain >= 0; gain--)
      chance += (chances[gain] ?? 0) * (best[first + gain] ?? 0);
    return chance;
  }
}
