// The table: one's own dice under the cup, everyone's bids, and what the last call found.
import { counted, itemAt, sum } from "@dicelog/engine/basics";
import type { Board, Die, Panel } from "@dicelog/engine/game";
import { counting, countOf, describeBid, diceInPlay, faceOf, lastBid, type Table } from "./bids.js";

interface Shown extends Table {
  readonly viewer: number | null | undefined;
  readonly table: { readonly called: number };
  readonly players: readonly (Table["players"][number] & { readonly shown: readonly number[] })[];
}

const MOST_BIDS_SHOWN = 3;

const lying = (faces: readonly number[]): Die[] => faces.map((face) => ({ face, kept: false }));

export function boardOf(game: Shown): Partial<Board> {
  const { players, viewer, seat, table, options } = game;
  const [last, face] = [lastBid(game), faceOf(table.called)];
  // What a call found stays in view until everyone has had time to see it.
  const isRevealing = table.called > 0 && sum(players.map(({ bids }) => bids.length)) < players.length;
  const found = sum(players.map(({ shown }) => counting(game, shown, face)));
  const panelsOf = ({ cup, bids, shown }: Shown["players"][number], whose: number): readonly Panel[] => {
    const pieces = (label: string, dice: Die[]): Panel[] =>
      dice.length > 0 ? [{ kind: "pieces", label, seat: whose, pieces: dice }] : [];
    const counts = (die: Die): Die => ({ ...die, kept: counting(game, [die.face], face) > 0 });
    return [
      ...pieces("Cup", lying(cup)),
      ...bids.slice(-MOST_BIDS_SHOWN).flatMap((bid) => pieces(`Bid ${countOf(bid)} ×`, lying([faceOf(bid)]))),
      ...pieces("Showed", isRevealing ? lying(shown).map(counts) : []),
    ];
  };
  const reveal: Panel = {
    kind: "count",
    label: `Called ${describeBid(table.called)}, and found`,
    value: found,
  };
  const bid = last > 0 ? `the bid is ${describeBid(last)}` : "no bid yet";
  return {
    dice: viewer === null ? [] : lying(itemAt(players, viewer ?? seat).cup),
    caption: bid,
    task: last > 0 ? `The bid is ${describeBid(last)}.` : undefined,
    sheet: [{ label: "dice", kind: "total", cells: players.map(({ score }) => score) }],
    panels: [...(isRevealing ? [reveal] : []), ...players.flatMap(panelsOf)],
    notes: [
      `${counted(diceInPlay(game), "die", "dice")} in play`,
      options.wild === "ones" ? "Ones are wild" : "Nothing is wild",
    ],
    dials: [{ type: "bid", parts: ["count", "face"] }],
  };
}
