import { itemAt } from "@dicelog/engine/basics";
import { TOLERANCE } from "@dicelog/engine/game";
import type { ShortMove } from "@dicelog/rules";
import { bidIn, chancesFor, faceOf, lastBid, type Reading, type Table } from "./bids.js";

interface Raise {
  readonly move: ShortMove;
  readonly holds: number;
}

/** The raises from the lowest, the first that is likeliest to hold, and the chance that the last bid holds. */
function weighed(table: Table, moves: readonly ShortMove[], reading?: Reading) {
  const chanceOf = chancesFor(table, reading);
  const raises = moves.filter(bidIn).map((move): Raise => ({ move, holds: chanceOf(bidIn(move)) }));
  const most = Math.max(...raises.map(({ holds }) => holds));
  const last = lastBid(table);
  return {
    raises,
    best: raises.find(({ holds }) => holds >= most - TOLERANCE),
    lastHolds: last > 0 ? chanceOf(last) : 1,
  };
}

export const odds = {
  name: "odds",
  about: "takes the others' dice to be random, and makes the raise that is likeliest to hold, or calls",
  choose(table: Table, moves: readonly ShortMove[]): ShortMove | string {
    const { best, lastHolds } = weighed(table, moves);
    return !best || 1 - lastHolds >= best.holds - TOLERANCE ? "call" : best.move;
  },
};

/** No change to one of these did better against `odds` and a bot that trusts the last bidder to hold her face. */
const STYLE = { doubt: 0.25, elsewhere: 0.8, nerve: 0.8, safe: 0.7, bluffs: 0.3 };

/** Someone who names a face is likelier to hold it the more she has, and less likely to hold a face that she has passed over. */
const byBids: Reading = (bids, face, held) => {
  if (bids.some((bid) => faceOf(bid) === face)) return STYLE.doubt + held * held;
  return bids.length > 0 ? STYLE.elsewhere ** held : 1;
};

export const reader = {
  name: "reader",
  about: "reads the others' dice from their bids, and bluffs often enough not to be read in turn",
  choose(table: Table, moves: readonly ShortMove[], chance: () => number): ShortMove | string {
    const { raises, best, lastHolds } = weighed(table, moves, byBids);
    // A raise that does not hold loses only if it is called.
    if (!best || lastHolds < STYLE.nerve * (1 - best.holds)) return "call";
    const safe = raises.filter(({ holds }) => holds >= STYLE.safe);
    if (safe.length === 0 || chance() >= STYLE.bluffs) return best.move;
    return itemAt(safe, Math.floor(chance() * safe.length)).move;
  },
};
