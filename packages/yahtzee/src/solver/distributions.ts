import { itemAt } from "@dicelog/engine/basics";
import { type CardState, openBoxesOf } from "../card.js";
import { upperBonusFor } from "../scoring.js";
import { type Change, stateAfterChange } from "./choices.js";
import type { Endings } from "./endings.js";
import type { Kernel } from "./kernel.js";
import type { Prospects } from "./prospects.js";
import { loadGroup, type Solitaire } from "./solve-table.js";

/** Cards with more open boxes than this lead to too many others, and are estimated. */
const MOST_OPEN_WORKED_OUT = 6;

/** A tail with less chance than this is counted with the last score before it. */
const NEGLIGIBLE = 1e-9;

/** 64 MB. */
const MOST_NUMBERS_KEPT = 8_000_000;

/** The chance of each number of points that a card has still to score, under play for points. */
export class Distributions {
  readonly #kernel: Kernel;
  readonly #known = new Map<number, Float64Array>();
  #numbersKept = 0;

  constructor(
    readonly solitaire: Solitaire,
    readonly endings: Endings,
    readonly prospects: Prospects,
  ) {
    this.#kernel = endings.startFollower();
  }

  of(card: CardState): Float64Array {
    if (this.#numbersKept > MOST_NUMBERS_KEPT) {
      this.#known.clear();
      this.#numbersKept = 0;
    }
    return this.#lookUp(card);
  }

  #lookUp(card: CardState): Float64Array {
    const index = this.solitaire.states.index(card.filled, card.bonusIsOpen, card.upper);
    const known = this.#known.get(index);
    if (known) return known;
    const open = openBoxesOf(this.solitaire.choices.rules, card);
    const chances =
      open === 0
        ? Float64Array.of(1)
        : open > MOST_OPEN_WORKED_OUT
          ? this.prospects.estimate(index)
          : this.#workOut(card);
    this.#known.set(index, chances);
    this.#numbersKept += chances.length;
    return chances;
  }

  #workOut(card: CardState): Float64Array {
    const kernel = this.#kernel;
    const { choices } = this.solitaire;
    choices.fill(kernel, card);
    loadGroup(kernel, this.solitaire, { ...card, uppers: [card.upper], start: 0 });
    kernel.followTurn(1);
    // The kernel is read to the end before any card that follows takes it over.
    const reached: { chance: number; gain: number; change: Change }[] = [];
    for (let row = 0; row < this.endings.list.length; row++) {
      const chance = kernel.endingChance[row * kernel.lanes] ?? 0;
      if (chance === 0) continue;
      const { cell, change } = itemAt(this.endings.list, row);
      reached.push({
        chance,
        change,
        gain: (kernel.earned[cell] ?? 0) + upperBonusFor(choices.rules, card.upper, change.upperGain),
      });
    }
    const rests = reached.map(({ change }) => this.#lookUp(stateAfterChange(card, change)));
    const chances = new Float64Array(
      Math.max(...reached.map(({ gain }, at) => gain + itemAt(rests, at).length)),
    );
    for (const [at, { chance, gain }] of reached.entries())
      addShifted(chances, itemAt(rests, at), chance, gain);
    return withoutTail(chances);
  }
}

function addShifted(into: Float64Array, chances: Float64Array, weight: number, shift: number): void {
  const by = shift | 0;
  for (let points = 0; points < chances.length; points++)
    into[points + by] = (into[points + by] ?? 0) + weight * (chances[points] ?? 0);
}

function withoutTail(chances: Float64Array): Float64Array {
  let last = chances.length - 1;
  for (; last > 0 && itemAt(chances, last) < NEGLIGIBLE; last--)
    chances[last - 1] = itemAt(chances, last - 1) + itemAt(chances, last);
  return chances.slice(0, last + 1);
}
