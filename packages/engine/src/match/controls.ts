// What a person can tap. A board declares what it likes, and every other legal move is given a control here.
import { sameValue } from "../basics/json.js";
import { ascending, getOrCreate } from "../basics/lists.js";
import { capitalised } from "../basics/text.js";
import { type Die, piecesOf } from "../game/die.js";
import { areFaces } from "../game/fields.js";
import type { Move } from "../game/move.js";
import { plainMoveText } from "../game/view/notation.js";
import { type Dial, spotsIn } from "../game/view/panel.js";
import type { Board, Button, DicePick, SheetRow } from "../game/view/view.js";
import { legalMovesIn, notationIn, type Situation } from "./legal-moves.js";

export interface Controls {
  /** What picks are made from: the tiles, or else the dice. */
  readonly pieces: readonly Die[];
  readonly picksTiles: boolean;
  /** Legal or not, so that they keep their places. */
  readonly buttons: readonly Button[];
  /** Picks, legal or not, grouped by the button that they share. */
  readonly picks: readonly (readonly DicePick[])[];
  readonly boxes: readonly SheetRow[];
  /** The legal moves that only a tap on a panel selects. */
  readonly tapped: readonly Move[];
  /** The board's first dial that has a legal move, with those moves. */
  readonly dialled?: { readonly dial: Dial; readonly moves: readonly Move[] };
  readonly legal: readonly Move[];
  isLegal(move: Move): boolean;
  /** The places of some pieces that make the pick, if any do. */
  placesFor(pick: DicePick): readonly number[] | undefined;
}

function facesIn(move: Move): readonly number[] | undefined {
  return "faces" in move && areFaces(move.faces) ? move.faces : undefined;
}

function placesIn(pieces: readonly Die[], pick: DicePick): readonly number[] | undefined {
  if (pick.places) return pick.places;
  const places: number[] = [];
  for (const wanted of pick.faces ?? facesIn(pick.move) ?? [])
    places.push(
      pieces.findIndex(
        ({ face, pickable }, at) => face === wanted && pickable !== false && !places.includes(at),
      ),
    );
  return places.includes(-1) ? undefined : places;
}

export function controlsIn(situation: Situation, board: Board): Controls {
  const legal = legalMovesIn(situation.game, situation.state);
  const { tiles, buttons = [], picks = [], sheet = [], panels = [] } = board;
  const picksTiles = tiles !== undefined && !board.dice.some(({ pickable }) => pickable);
  const pieces = picksTiles ? piecesOf(tiles) : board.dice;
  const boxes = sheet.filter(({ move, offer }) => move !== undefined && offer !== undefined);
  const notation = notationIn(situation);
  const dial = board.dials?.find(({ type }) => legal.some((move) => move.type === type));
  const loose = legal.filter(
    (move) =>
      move.type !== dial?.type &&
      ![...buttons, ...picks, ...boxes].some((control) => sameValue(control.move, move)),
  );
  const onPanels = panels.flatMap(spotsIn).flatMap(({ moves = [] }) => moves);
  const tapped = loose.filter((move) => onPanels.some((other) => sameValue(other, move)));
  const rest = loose
    .filter((move) => !tapped.includes(move))
    .map((move) => ({ label: capitalised(notation.format(move)), move }));

  const groups = new Map<string, DicePick[]>();
  for (const pick of picks) getOrCreate(groups, pick.move.type, () => []).push(pick);
  const others: Button[] = [];
  for (const control of rest) {
    const faces = `${ascending(facesIn(control.move) ?? [])}`;
    const kind = plainMoveText(Object.assign({}, control.move, { faces: [] }));
    // Moves that differ only in the order of their faces cannot be told apart by picking.
    const isPick =
      facesIn(control.move) &&
      placesIn(pieces, control) &&
      !groups.get(kind)?.some(({ move }) => `${ascending(facesIn(move) ?? [])}` === faces);
    (isPick ? getOrCreate(groups, kind, () => []) : others).push(control);
  }
  return {
    pieces,
    picksTiles,
    tapped,
    dialled: dial && { dial, moves: legal.filter(({ type }) => type === dial.type) },
    buttons: [...buttons, ...others],
    picks: [...groups.values()],
    boxes,
    legal,
    isLegal: (move) => legal.some((other) => sameValue(other, move)),
    placesFor: (pick) => placesIn(pieces, pick),
  };
}

/** Finds the pick that the pieces in these places make. One piece is as good as another that looks the same. */
export function pickMadeBy(
  { pieces, placesFor }: Controls,
  picks: readonly DicePick[],
  picked: readonly number[],
): DicePick | undefined {
  const faces = (places: readonly number[]): string =>
    `${ascending(places.map((at) => pieces[at]?.face ?? 0))}`;
  const looks = (places: readonly number[]): string =>
    `${places.map((at) => `${pieces[at]?.name} ${pieces[at]?.label ?? pieces[at]?.face}`).sort()}`;
  const madeBy = (isSame: (places: readonly number[], pick: DicePick) => boolean): DicePick | undefined =>
    picks.find((pick) => {
      const places = placesFor(pick);
      return places !== undefined && isSame(places, pick);
    });
  return (
    madeBy((places, pick) =>
      pick.places ? `${ascending(places)}` === `${picked}` : faces(places) === faces(picked),
    ) ?? madeBy((places) => looks(places) === looks(picked))
  );
}
