import { itemAt, range } from "@dicelog/engine/basics";
import type { YahtzeeRules } from "../rules.js";
import { holds, upperBonusFor, upperBoxes } from "../scoring.js";
import type { Change } from "./choices.js";

/**
 * Where a card's future is stored. Cards with the same boxes filled are neighbouring lanes: first
 * one for all whose upper bonus is won or out of reach, then one for each other reachable upper total.
 */
export class StateIndex {
  readonly size: number;
  readonly #rules: YahtzeeRules;
  readonly #upperBoxes: number;
  /** By filled upper boxes: the upper total that stands for each lane. */
  readonly #uppers: readonly (readonly number[])[];
  /** By filled upper boxes and upper total: the place within a block. */
  readonly #places: Int32Array;
  readonly #blockSize: number;
  readonly #bonusStates: number;

  constructor(rules: YahtzeeRules, changes: readonly Change[]) {
    this.#rules = rules;
    this.#upperBoxes = upperBoxes(rules);
    this.#uppers = range(this.#upperBoxes + 1).map((filled) => [
      rules.upperNeeded,
      ...liveUppers(rules, changes, filled),
    ]);
    this.#places = new Int32Array(this.#uppers.length * (rules.upperNeeded + 1));
    let place = 0;
    for (const [filled, uppers] of this.#uppers.entries()) {
      const row = this.#places
        .subarray(filled * (rules.upperNeeded + 1), (filled + 1) * (rules.upperNeeded + 1))
        .fill(place);
      for (const upper of uppers) row[upper] = place++;
    }
    this.#blockSize = place;
    this.#bonusStates = rules.yahtzeeBox === undefined ? 1 : 2;
    this.size = (this.#bonusStates * place) << (rules.boxes.length - rules.upperBoxes);
  }

  uppersFor(filled: number): readonly number[] {
    return itemAt(this.#uppers, filled & this.#upperBoxes);
  }

  index(filled: number, bonusIsOpen: boolean, upper: number): number {
    const block = (filled >> this.#rules.upperBoxes) * this.#bonusStates + (bonusIsOpen ? 1 : 0);
    const needed = this.#rules.upperNeeded;
    const place = this.#places[(filled & this.#upperBoxes) * (needed + 1) + Math.min(upper, needed)];
    return block * this.#blockSize + (place ?? 0);
  }

  indexAfter(filled: number, bonusIsOpen: boolean, upper: number, change: Change): number {
    return this.index(filled | (1 << change.box), bonusIsOpen || change.opensBonus, upper + change.upperGain);
  }

  /** The upper bonus that a change earns, and all that is expected after it. */
  after(table: Float64Array, filled: number, bonusIsOpen: boolean, upper: number, change: Change): number {
    return (
      upperBonusFor(this.#rules, upper, change.upperGain) +
      (table[this.indexAfter(filled, bonusIsOpen, upper, change)] ?? 0)
    );
  }
}

/** The upper totals that these boxes can hold, short of the bonus and with it still in reach. */
function liveUppers(rules: YahtzeeRules, changes: readonly Change[], filled: number): readonly number[] {
  if (rules.upperBonus === 0) return [];
  // Bit n stands for a total of n.
  let reachable = 1n;
  let mostToCome = 0;
  for (const box of range(rules.upperBoxes)) {
    const gains = changes.filter((change) => change.box === box).map((change) => change.upperGain);
    if (holds(filled, box))
      reachable = gains.reduce((totals, gain) => totals | (reachable << BigInt(gain)), 0n);
    else mostToCome += Math.max(...gains);
  }
  return range(rules.upperNeeded).filter(
    (upper) => upper + mostToCome >= rules.upperNeeded && (reachable >> BigInt(upper)) & 1n,
  );
}
