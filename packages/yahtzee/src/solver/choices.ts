import { itemAt } from "@dicelog/engine/basics";
import { isFiveAlike } from "../boxes.js";
import type { CardState } from "../card.js";
import { HANDS } from "../keeps.js";
import type { YahtzeeRules } from "../rules.js";
import {
  allBoxes,
  allowedBoxes,
  isJoker,
  type Joker,
  opensYahtzeeBonus,
  pointsFor,
  upperGain,
  yahtzeeBonusFor,
} from "../scoring.js";

/** One way that filling a box changes a card's prospects. */
export interface Change {
  readonly box: number;
  readonly upperGain: number;
  readonly opensBonus: boolean;
}

/** Each hand's row in the tables has room for this many boxes. */
export const ROW = 16;

/** The tables that depend on the card. */
export interface ScoreGrid {
  /** The boxes that each hand may go in. */
  readonly allowed: Int32Array;
  /** What each hand earns in each box, the upper bonus apart. It starts as a copy of `points`. */
  readonly earned: Float64Array;
}

/** The scoring functions as tables by hand and box, for code that asks millions of times. */
export class Choices {
  readonly changes: Change[] = [];
  /** Which of `changes` each hand makes in each box. */
  readonly change: Int32Array = new Int32Array(HANDS.length * ROW);
  /** What each hand scores in each box of an empty card. */
  readonly points: Int32Array = new Int32Array(HANDS.length * ROW);
  /** Only five alike depend on more than which boxes are open. */
  readonly #fiveAlikes: readonly { index: number; plain: readonly number[]; asJoker: readonly number[] }[];

  constructor(
    readonly rules: YahtzeeRules,
    readonly joker: Joker,
  ) {
    for (let box = 0; box < rules.boxes.length; box++) {
      const changeByPoints: number[] = [];
      HANDS.forEach((hand, index) => {
        const points = pointsFor(rules, hand, box, false);
        changeByPoints[points] ??= this.#changeNumber(box, points);
        this.points[index * ROW + box] = points;
        this.change[index * ROW + box] = changeByPoints[points];
      });
    }
    const row = (index: number, asJoker: boolean): number[] =>
      rules.boxes.map((_, box) => pointsFor(rules, itemAt(HANDS, index), box, asJoker));
    this.#fiveAlikes = [...HANDS.keys()]
      .filter((index) => isFiveAlike(itemAt(HANDS, index)))
      .map((index) => ({ index, plain: row(index, false), asJoker: row(index, true) }));
  }

  get rolls(): number {
    return this.rules.rolls;
  }

  /** Brings the tables up to date for this card. */
  fill({ allowed, earned }: ScoreGrid, { filled, bonusIsOpen }: Omit<CardState, "upper">): void {
    const { rules, joker } = this;
    allowed.fill(allBoxes(rules) & ~filled);
    for (const { index, plain, asJoker } of this.#fiveAlikes) {
      const hand = itemAt(HANDS, index);
      const points = isJoker(rules, filled, hand) ? asJoker : plain;
      const bonus = yahtzeeBonusFor(rules, bonusIsOpen, hand);
      allowed[index] = allowedBoxes(rules, joker, filled, hand);
      for (let box = 0; box < points.length; box++) earned[index * ROW + box] = (points[box] ?? 0) + bonus;
    }
  }

  /** All that the tables depend on. */
  describe(): string {
    const { name: _, boxes, ...figures } = this.rules;
    const jokers = [this.joker, boxes.map(({ jokerPoints }) => jokerPoints)];
    return JSON.stringify([figures, jokers, this.points.join()]);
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

export function stateAfterChange({ filled, bonusIsOpen, upper }: CardState, change: Change): CardState {
  return {
    filled: filled | (1 << change.box),
    upper: upper + change.upperGain,
    bonusIsOpen: bonusIsOpen || change.opensBonus,
  };
}
