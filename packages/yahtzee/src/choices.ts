import { itemAt } from "@dicelog/engine";
import { isFiveAlike } from "./boxes.js";
import type { Prospects } from "./card.js";
import { HANDS } from "./keeps.js";
import type { YahtzeeRules } from "./rules.js";
import {
  allBoxes,
  allowedBoxes,
  isJoker,
  type Joker,
  opensYahtzeeBonus,
  pointsFor,
  upperGain,
  yahtzeeBonusFor,
} from "./scoring.js";

/** One way that filling a box changes a card's prospects. */
export interface Change {
  readonly box: number;
  readonly upperGain: number;
  readonly opensBonus: boolean;
}

/** Each hand's row in the tables has room for this many boxes. */
export const ROW = 16;

/** The scoring functions as tables by hand and box, for code that asks millions of times. */
export class Choices {
  readonly changes: Change[] = [];
  /** Which of `changes` each hand makes in each box. */
  readonly change: Int32Array = new Int32Array(HANDS.length * ROW);
  /** What each hand earns in each box of the card in view, the upper bonus apart. */
  readonly earned: Float64Array = new Float64Array(HANDS.length * ROW);
  /** The boxes of the card in view that each hand may go in. */
  readonly allowed: Int32Array = new Int32Array(HANDS.length);
  /** Only five alike depend on more than which boxes are open. */
  readonly #fiveAlikes: readonly { index: number; plain: readonly number[]; asJoker: readonly number[] }[];

  constructor(
    readonly rules: YahtzeeRules,
    readonly joker: Joker,
  ) {
    const row = (index: number, asJoker: boolean): number[] =>
      rules.boxes.map((_, box) => pointsFor(rules, itemAt(HANDS, index), box, asJoker));
    for (const index of HANDS.keys()) {
      for (const [box, points] of row(index, false).entries()) {
        this.earned[index * ROW + box] = points;
        this.change[index * ROW + box] = this.#changeNumber(box, points);
      }
    }
    this.#fiveAlikes = [...HANDS.keys()]
      .filter((index) => isFiveAlike(itemAt(HANDS, index)))
      .map((index) => ({ index, plain: row(index, false), asJoker: row(index, true) }));
  }

  view({ filled, bonusIsOpen }: Omit<Prospects, "upper">): void {
    const { rules, joker } = this;
    this.allowed.fill(allBoxes(rules) & ~filled);
    for (const { index, plain, asJoker } of this.#fiveAlikes) {
      const hand = itemAt(HANDS, index);
      const points = isJoker(rules, filled, hand) ? asJoker : plain;
      const bonus = yahtzeeBonusFor(bonusIsOpen, hand);
      this.allowed[index] = allowedBoxes(rules, joker, filled, hand);
      for (let box = 0; box < points.length; box++)
        this.earned[index * ROW + box] = (points[box] ?? 0) + bonus;
    }
  }

  #changeNumber(box: number, points: number): number {
    const gain = upperGain(this.rules, box, points);
    const opensBonus = opensYahtzeeBonus(this.rules, box, points);
    const known = this.changes.findIndex(
      (other) => other.box === box && other.upperGain === gain && other.opensBonus === opensBonus,
    );
    return known >= 0 ? known : this.changes.push({ box, upperGain: gain, opensBonus }) - 1;
  }
}
