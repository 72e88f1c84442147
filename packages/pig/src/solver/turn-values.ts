import { itemAt, sum } from "@dicelog/engine/basics";
import { chanceOfGaining, type Gains, meanGainOf, type RollOdds } from "./roll-odds.js";

const LARGE_GAIN = 100;

/** Some rolls that add points, and what each total is worth after one. */
class Rolls {
  readonly leastGain: number;
  /** The chance of each gain, from the smallest to the largest, with none skipped. */
  readonly chances: Float64Array;
  readonly worth: Float64Array;

  constructor({ gains, chances }: Gains, target: number) {
    // Any gain that reaches the target is as good as another, so a huge one needs no room.
    const most = Math.max(target, LARGE_GAIN);
    const capped = gains.map((gain) => Math.min(gain, most));
    this.leastGain = capped.find((gain) => gain > 0) ?? target;
    this.chances = new Float64Array(Math.max(0, (capped.at(-1) ?? 0) - this.leastGain + 1));
    for (const [index, gain] of capped.entries()) {
      const at = gain - this.leastGain;
      if (gain > 0) this.chances[at] = itemAt(this.chances, at) + itemAt(chances, index);
    }
    this.worth = new Float64Array(target + most + 1).fill(1);
  }

  /** Adds these rolls' part in the worth of rolling from this total. */
  addTo(others: number, total: number): number {
    const { chances, worth } = this;
    const first = total + this.leastGain;
    let chance = others;
    for (let gain = chances.length - 1; gain >= 0; gain--)
      chance += (chances[gain] ?? 0) * (worth[first + gain] ?? 0);
    return chance;
  }
}

/**
 * The mover's chances within one turn of two-player Pig. `table[own * target + rival]` is the
 * chance of the player about to start a turn, so that is all a solved game needs to store.
 * A total is the bank that passing would make.
 */
export class TurnValues {
  readonly #table: Float64Array;
  readonly #target: number;
  readonly #odds: RollOdds;
  readonly #gainPerRoll: number;
  readonly #free: Rolls;
  readonly #forced: Rolls | undefined;
  /** The chances of a roll that adds nothing, with a choice after it and without. */
  readonly #freeStay: number;
  readonly #forcedStay: number;
  #bank = 0;
  #rival = 0;
  #afterLosing = 0;
  #holdsAt = 0;

  constructor(odds: RollOdds, target: number, table: Float64Array) {
    this.#table = table;
    this.#target = target;
    this.#odds = odds;
    this.#gainPerRoll = meanGainOf(odds);
    this.#free = new Rolls(odds, target);
    this.#forced = odds.forced.gains.length > 0 ? new Rolls(odds.forced, target) : undefined;
    this.#freeStay = chanceOfGaining(odds, 0);
    this.#forcedStay = chanceOfGaining(odds.forced, 0);
  }

  /** Works out the turn that starts from these banks. */
  plan(bank: number, rival: number): void {
    const [odds, target, free, forced] = [this.#odds, this.#target, this.#free, this.#forced];
    this.#bank = bank;
    this.#rival = rival;
    this.#afterLosing = odds.loseTurn * this.#ending(bank) + odds.loseAll * this.#ending(0);
    // With a win in hand, the player needs only a roll that leaves a choice.
    forced?.worth.fill((this.#afterLosing + sum(odds.chances)) / (1 - sum(odds.forced.chances)), target);
    let firstPass = target;
    const least = bank + Math.min(free.leastGain, forced?.leastGain ?? target);
    for (let total = target - 1; total >= least; total--) {
      const passing = this.#ending(total);
      const rolling = this.#rollingAt(total, passing);
      free.worth[total] = Math.max(rolling, passing);
      if (forced) forced.worth[total] = rolling;
      if (passing > rolling) firstPass = total;
    }
    this.#holdsAt = firstPass - bank;
  }

  /** Roughly how often the planned turn is lost. It speeds the solver up and has no bearing on the result. */
  get riskOfLosingTurn(): number {
    const { loseTurn, loseAll } = this.#odds;
    const safe = 1 - loseTurn - loseAll;
    const rolls = Math.max(1, (this.#holdsAt * safe) / this.#gainPerRoll + 0.5);
    return loseTurn === 0 ? 0 : (loseTurn / (1 - safe)) * (1 - safe ** rolls);
  }

  rolling(points: number): number {
    return this.#rollingAt(Math.min(this.#bank + points, this.#target), this.passing(points));
  }

  passing(points: number): number {
    return this.#bank + points >= this.#target ? 1 : this.#ending(this.#bank + points);
  }

  #ending(bank: number): number {
    return 1 - (this.#table[this.#rival * this.#target + bank] ?? 0);
  }

  #rollingAt(total: number, passing: number): number {
    const unforced = this.#free.addTo(this.#afterLosing, total);
    const moving = this.#forced?.addTo(unforced, total) ?? unforced;
    const freeStay = this.#freeStay;
    const forcedStay = this.#forcedStay;
    if (freeStay + forcedStay === 0) return moving;
    // A roll that adds nothing leads back here, where the player rolls until one does, or passes at the first chance.
    return Math.max(moving / (1 - freeStay - forcedStay), (moving + freeStay * passing) / (1 - forcedStay));
  }
}
