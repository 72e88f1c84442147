import { getOrCreate, itemAt, range } from "@dicelog/engine/basics";
import { type CardState, entryFor, gainOf, openBoxesOf } from "../card.js";
import { HANDS } from "../keeps.js";
import { allowedBoxes, holds } from "../scoring.js";
import { stateAfterChange } from "./choices.js";
import type { Endings } from "./endings.js";
import type { Kernel } from "./kernel.js";
import type { StateIndex } from "./state-index.js";

/** With two players and no more open boxes each than this, the game is solved to its end. */
export const MOST_OPEN_SOLVED = 3;

/** 32 MB. */
const MOST_NUMBERS_KEPT = 4_000_000;
/** What an object costs to keep, counted in numbers of eight bytes. */
const OVERHEAD = 32;
const UNKNOWN = -1;
const WANTED = -2;

/** A card, with where each of its turn's endings leads. */
interface CardNode {
  readonly index: number;
  readonly open: number;
  readonly allowed: Int32Array;
  /** Endings that lead to the same card with the same gain are listed together. */
  readonly exits: readonly { readonly next: CardNode; readonly gain: number; readonly rows: number[] }[];
  /** The fewest and the most points that it can still score. */
  readonly least: number;
  readonly most: number;
}

/** The mover's share of a win at the start of a turn, for each lead that can still be overturned. */
interface Matchup {
  readonly mover: CardNode;
  readonly rival: CardNode;
  readonly lowestLead: number;
  readonly shares: Float64Array;
  readonly wanted: number[];
}

/** Expectimax over both cards and the lead. Only the leads that can arise are solved, eight at a time. */
export class Endgame {
  readonly #kernel: Kernel;
  readonly #nodes = new Map<number, CardNode>();
  readonly #matchups = new Map<number, Matchup>();
  #numbersKept = 0;

  constructor(
    readonly states: StateIndex,
    readonly endings: Endings,
  ) {
    this.#kernel = endings.startValuer();
  }

  /** The mover's share after each ending of this turn, by its number. */
  sharesAfter(card: CardState, rivalCard: CardState, lead: number): Float64Array {
    if (this.#numbersKept > MOST_NUMBERS_KEPT) {
      this.#nodes.clear();
      this.#matchups.clear();
      this.#numbersKept = 0;
    }
    const mover = this.#nodeOf(card);
    const rival = this.#nodeOf(rivalCard);
    const found: Matchup[][] = range(mover.open + rival.open + 1).map(() => []);
    this.#wantAfter(mover, rival, [lead], found);
    // Each turn closes a box, so what is wanted is found from the top down, and solved from the bottom up.
    for (const matchups of found.toReversed())
      for (const matchup of matchups) this.#wantAfter(matchup.mover, matchup.rival, matchup.wanted, found);
    for (const matchup of found.flat()) this.#solve(matchup);

    const shares = new Float64Array(this.endings.list.length);
    for (const { next, gain, rows } of mover.exits)
      for (const row of rows) shares[row] = 1 - shareIn(this.#matchupOf(rival, next), -lead - gain);
    return shares;
  }

  #wantAfter(mover: CardNode, rival: CardNode, leads: readonly number[], found: Matchup[][]): void {
    for (const { next, gain } of mover.exits) {
      const matchup = this.#matchupOf(rival, next);
      for (const lead of leads) {
        const place = -lead - gain - matchup.lowestLead;
        if (place < 0 || place >= matchup.shares.length || matchup.shares[place] !== UNKNOWN) continue;
        matchup.shares[place] = WANTED;
        if (matchup.wanted.push(-lead - gain) === 1) itemAt(found, rival.open + next.open).push(matchup);
      }
    }
  }

  #solve({ mover, rival, wanted, shares, lowestLead }: Matchup): void {
    const { lanes, afterChange, expected } = this.#kernel;
    const exits = mover.exits.map(({ next, gain, rows }) => ({
      matchup: this.#matchupOf(rival, next),
      gain,
      rows,
    }));
    this.#kernel.allowed.set(mover.allowed);
    while (wanted.length > 0) {
      const leads = wanted.splice(-lanes);
      for (const { matchup, gain, rows } of exits) {
        for (let lane = 0; lane < leads.length; lane++) {
          const share = 1 - shareIn(matchup, -(leads[lane] ?? 0) - gain);
          for (const row of rows) afterChange[row * lanes + lane] = share;
        }
      }
      this.#kernel.solveTurn(leads.length);
      for (const [lane, lead] of leads.entries())
        shares[lead - lowestLead] = Math.min(1, itemAt(expected, lane));
    }
  }

  /** Turns alternate, so a mover with no open box means that the game is over. */
  #matchupOf(mover: CardNode, rival: CardNode): Matchup {
    const key = mover.index * this.states.size + rival.index;
    const known = this.#matchups.get(key);
    if (known) return known;
    const lowestLead = rival.least - mover.most;
    const shares = new Float64Array(rival.most - mover.least - lowestLead + 1).fill(
      mover.open === 0 ? 0.5 : UNKNOWN,
    );
    const matchup = { mover, rival, lowestLead, shares, wanted: [] };
    this.#matchups.set(key, matchup);
    this.#numbersKept += shares.length + OVERHEAD;
    return matchup;
  }

  #nodeOf(card: CardState): CardNode {
    const index = this.states.index(card.filled, card.bonusIsOpen, card.upper);
    return getOrCreate(this.#nodes, index, () => {
      const { rules, joker } = this.endings.choices;
      const exits = new Map<string, CardNode["exits"][number]>();
      for (const [row, { hand, change }] of this.endings.list.entries()) {
        if (!holds(allowedBoxes(rules, joker, card.filled, hand), change.box)) continue;
        const next = this.#nodeOf(stateAfterChange(card, change));
        const gain = gainOf(entryFor(rules, card, hand, change.box));
        getOrCreate(exits, `${next.index} ${gain}`, () => ({ next, gain, rows: [] })).rows.push(row);
      }
      const list = [...exits.values()];
      this.#numbersKept += HANDS.length + OVERHEAD * list.length;
      return {
        index,
        open: openBoxesOf(rules, card),
        allowed: Int32Array.from(HANDS, (hand) => allowedBoxes(rules, joker, card.filled, hand)),
        exits: list,
        least: list.length === 0 ? 0 : Math.min(...list.map(({ next, gain }) => gain + next.least)),
        most: Math.max(0, ...list.map(({ next, gain }) => gain + next.most)),
      };
    });
  }
}

function shareIn({ shares, lowestLead }: Matchup, lead: number): number {
  const place = lead - lowestLead;
  return place < 0 ? 0 : place >= shares.length ? 1 : (shares[place] ?? 0);
}
