// A bid is kept as one number, so that a higher bid is a larger one: 34 is three 4s.
import { formatChance, itemAt, range, sum } from "@dicelog/engine/basics";
import type { Counsel } from "@dicelog/engine/game";
import type { ShortMove } from "@dicelog/rules";

/** Others' cups hold only 0s, except for the rules. */
export interface Table {
  readonly options: { readonly sides: number; readonly wild: string };
  readonly seat: number;
  readonly players: readonly {
    readonly score: number;
    readonly cup: readonly number[];
    readonly bids: readonly number[];
  }[];
}

export const countOf = (bid: number): number => Math.floor(bid / 10);
export const faceOf = (bid: number): number => bid % 10;

/** Gives 0 for a call. */
export function bidIn({ choice }: ShortMove): number {
  return Array.isArray(choice) ? 10 * choice[0] + choice[1] : 0;
}

/** Gives 0 before the round's first bid. */
export function lastBid({ players }: Table): number {
  return Math.max(0, ...players.map(({ bids }) => bids.at(-1) ?? 0));
}

export function diceInPlay({ players }: Table): number {
  return sum(players.map(({ score }) => score));
}

export function counting({ options }: Table, dice: readonly number[], face: number): number {
  return dice.filter((die) => die === face || (die === 1 && options.wild === "ones")).length;
}

/** Such as "three 4s". */
export function describeBid(bid: number): string {
  const words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
  return `${words[countOf(bid) - 1] ?? countOf(bid)} ${faceOf(bid)}${countOf(bid) > 1 ? "s" : ""}`;
}

/** The chance of each total, given the chances of each of two parts. */
function added(one: readonly number[], other: readonly number[]): number[] {
  const totals = range(one.length + other.length - 1).fill(0);
  for (const [some, chance] of one.entries())
    for (const [more, also] of other.entries())
      totals[some + more] = itemAt(totals, some + more) + chance * also;
  return totals;
}

/** How much likelier a rival's bids make it that they hold this many of a face. */
export type Reading = (bids: readonly number[], face: number, held: number) => number;

/** Gives the chance that a bid holds, as the mover sees it. With no reading, the others' dice are taken to be random. */
export function chancesFor(table: Table, reading: Reading = () => 1): (bid: number) => number {
  const { options, players, seat } = table;
  const byFace = range(options.sides).map((below) => {
    const face = below + 1;
    const chance =
      counting(
        table,
        range(options.sides).map((side) => side + 1),
        face,
      ) / options.sides;
    const cups = players.map(({ score, cup, bids }, whose) => {
      if (whose === seat) return [...range(counting(table, cup, face)).fill(0), 1];
      const random = range(score).reduce((held: readonly number[]) => added(held, [1 - chance, chance]), [1]);
      const read = random.map((prior, held) => prior * reading(bids, face, held));
      return read.map((weight) => weight / sum(read));
    });
    return cups.reduce(added);
  });
  return (bid) => Math.min(1, sum(itemAt(byFace, faceOf(bid) - 1).slice(countOf(bid))));
}

/** A bid is a bluff if its player holds no die that counts for it. */
export function counsel(table: Table, moves: readonly ShortMove[]): Counsel<ShortMove> {
  const [holds, last, { cup }] = [chancesFor(table), lastBid(table), itemAt(table.players, table.seat)];
  const unseen = diceInPlay(table) - cup.length;
  const odds =
    last > 0 && `The last bid, ${describeBid(last)}, has a ${formatChance(holds(last))} chance of holding.`;
  return {
    words: [
      odds || "You open the bidding.",
      `Each chance goes by your own dice, and takes the other ${unseen} to be random.`,
    ],
    figures: last > 0 ? { lastBidHolds: holds(last) } : {},
    moves: moves.map((move) => {
      const bid = bidIn(move);
      if (bid === 0) return { move, chance: 1 - holds(last) };
      return { move, chance: holds(bid), isBluff: counting(table, cup, faceOf(bid)) === 0 };
    }),
  };
}
