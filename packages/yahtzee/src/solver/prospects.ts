// The shape of what each card has still to score, under play for points. Windfalls make it lumpy, so it is kept in
// three parts, for none, one, and more of them: each with its chance, and that times the mean and the mean square.

import { itemAt, range } from "@dicelog/engine/basics";
import type { Progress } from "@dicelog/engine/game";
import { allBoxes, holds, upperBonusFor } from "../scoring.js";
import { Endings } from "./endings.js";
import { type Solitaire, visitBackwards } from "./solve-table.js";

/** A card's score is modelled as three normal distributions: for no, one and more windfalls. */
const PARTS = 3;
const UPPER_CHANCE = 3 * PARTS;
const FIGURES = UPPER_CHANCE + 1;

export async function solveProspects(solitaire: Solitaire, progress: Progress): Promise<Float64Array> {
  const { choices, states } = solitaire;
  const { rules } = choices;
  const endings = new Endings(choices);
  const kernel = endings.startFollower();
  const { lanes, endingChance, earned } = kernel;
  const figures = new Float32Array(states.size * FIGURES);
  const sums = new Float64Array(lanes * FIGURES);
  for (const bonusIsOpen of rules.yahtzeeBox === undefined ? [false] : [false, true])
    figures[states.index(allBoxes(rules), bonusIsOpen, 0) * FIGURES] = 1;

  /** Adds what follows one ending to one lane's sums. */
  function add(lane: number, chance: number, gain: number, windfalls: number, next: number): void {
    for (let part = 0; part < PARTS; part++) {
      const weight = figures[next + 3 * part] ?? 0;
      if (weight === 0) continue;
      const points = figures[next + 3 * part + 1] ?? 0;
      const to = lane * FIGURES + 3 * Math.min(PARTS - 1, part + windfalls);
      sums[to] = (sums[to] ?? 0) + chance * weight;
      sums[to + 1] = (sums[to + 1] ?? 0) + chance * (points + gain * weight);
      sums[to + 2] =
        (sums[to + 2] ?? 0) +
        chance * ((figures[next + 3 * part + 2] ?? 0) + gain * (2 * points + gain * weight));
    }
  }

  await visitBackwards(kernel, solitaire, progress, ({ filled, bonusIsOpen, uppers, start }) => {
    kernel.followTurn(uppers.length);
    sums.fill(0);
    for (let row = 0; row < endings.list.length; row++) {
      const { change, cell, isFiveAlike } = itemAt(endings.list, row);
      if (holds(filled, change.box)) continue;
      // A windfall is a Yahtzee bonus, or where there are none, the box for five alike.
      const windfalls = Number(
        isFiveAlike && (rules.yahtzeeBox === undefined ? change.box === rules.fiveAlikeBox : bonusIsOpen),
      );
      for (let lane = 0; lane < uppers.length; lane++) {
        const chance = endingChance[row * lanes + lane] ?? 0;
        if (chance === 0) continue;
        const upper = uppers[lane] ?? 0;
        const bonus = upperBonusFor(rules, upper, change.upperGain);
        const next = states.indexAfter(filled, bonusIsOpen, upper, change) * FIGURES;
        add(lane, chance, (earned[cell] ?? 0) + bonus, windfalls, next);
        const at = lane * FIGURES + UPPER_CHANCE;
        sums[at] = (sums[at] ?? 0) + chance * (bonus > 0 ? 1 : (figures[next + UPPER_CHANCE] ?? 0));
      }
    }
    figures.set(sums.subarray(0, uppers.length * FIGURES), start * FIGURES);
  });
  return new Float64Array(figures.buffer);
}

/** How many deviations out each part is drawn. */
const REACH = 5;

export class Prospects {
  readonly #figures: Float32Array;

  constructor({ buffer, byteOffset, length }: Float64Array) {
    this.#figures = new Float32Array(buffer, byteOffset, 2 * length);
  }

  /** The chance that the card at this index has the upper bonus still to come. */
  upperChance(index: number): number {
    return itemAt(this.#figures, index * FIGURES + UPPER_CHANCE);
  }

  /** The chance of each number of points to come, with each part taken as normal. */
  estimate(index: number): Float64Array {
    const parts = range(PARTS).flatMap((part) => {
      const [weight = 0, points = 0, squares = 0] = this.#figures.subarray(index * FIGURES + 3 * part);
      const mean = points / weight;
      return weight > 0
        ? [{ weight, mean, deviation: Math.sqrt(Math.max(1, squares / weight - mean ** 2)) }]
        : [];
    });
    const chances = new Float64Array(
      Math.ceil(Math.max(...parts.map(({ mean, deviation }) => mean + REACH * deviation))),
    );
    for (const { weight, mean, deviation } of parts) {
      const end = Math.min(chances.length, mean + REACH * deviation);
      for (let points = Math.max(0, Math.ceil(mean - REACH * deviation)); points < end; points++)
        chances[points] =
          (chances[points] ?? 0) + (weight / deviation) * Math.exp(-0.5 * ((points - mean) / deviation) ** 2);
    }
    const total = chances.reduce((running, chance) => running + chance);
    return chances.map((chance) => chance / total);
  }
}
