import { type Controls, controlsIn, pickMadeBy, type Situation } from "@dicelog/engine";
import { ascending, capitalised, itemAt } from "@dicelog/engine/basics";
import {
  type Board,
  type Button,
  type DicePick,
  type Die,
  type Move,
  piecesOf,
  plainMoveText,
} from "@dicelog/engine/game";
import { readable } from "@dicelog/ui";
import * as t from "io-ts";
import { useDraft } from "./use-draft.js";

/** With real dice, entering a face stands in for the button that has this key. */
export const THROW_KEY = "r";

/** A button, as the taps so far have left it. */
export interface Offer extends Pick<Button, "label" | "key" | "reason"> {
  /** The move as it is typed. Absent if the move is not legal. */
  readonly move?: string;
}

/** What a person has tapped, but not yet played. */
export interface Choice {
  /** The dice on the table. Picked dice are `kept`. */
  readonly dice: readonly Die[];
  readonly tiles: readonly Die[] | undefined;
  readonly box: string | undefined;
  readonly picksTiles: boolean;
  /** The move that was last selected, from a hint or on a panel. */
  readonly selected: string | undefined;
  readonly selectedMove: Move | undefined;
  /** The button that fills the box, where there are boxes to fill. */
  readonly filling: Offer | undefined;
  readonly offers: readonly Offer[];
  readonly dialled: (NonNullable<Controls["dialled"]> & { readonly selected: Move }) | undefined;
  /** Absent while nothing can be picked. */
  readonly toggle: ((place: number) => void) | undefined;
  pick(box: string): void;
  moveInto(box: string): string | undefined;
  /** Taps whatever makes this move. */
  select(move: string): void;
  selectMove(move: Move): void;
}

const Taps = t.intersection([
  t.type({ position: t.string, picked: t.readonlyArray(t.number) }),
  t.partial({ box: t.string, move: t.string }),
]);

/** The pick that the taps make, or else a word on what is wanted. */
function pickIn(
  controls: Controls,
  picks: readonly DicePick[],
  picked: readonly number[],
  noun: string,
): Partial<Button> & Pick<Button, "label"> {
  const { move, key } = itemAt(picks, 0);
  const verb = readable(move.type);
  const isBegun = picks.some((pick) => picked.every((place) => controls.placesFor(pick)?.includes(place)));
  const wanted =
    picked.length === 0 ? `Tap ${noun} to ${verb}` : isBegun ? `Tap more ${noun}` : `Cannot ${verb} these`;
  return pickMadeBy(controls, picks, picked) ?? { key, label: wanted };
}

/** The button that plays the move selected on a panel, where such moves have no buttons of their own. */
function tappedIn(
  { tapped }: Controls,
  selected: Move | undefined,
): readonly (Partial<Button> & Pick<Button, "label">)[] {
  const move = tapped.find((one) => one === selected);
  if (move) return [{ label: capitalised(plainMoveText(move)), move }];
  return tapped.slice(0, 1).map(({ type }) => ({ label: `Tap a box to ${readable(type)}` }));
}

/** The taps are forgotten when `position` changes. Under a game's `id`, they outlast a reload. The board must be the situation's. */
export function useChoice(
  situation: Situation,
  board: Board,
  mayMove: boolean,
  position: string,
  id?: string,
): Choice {
  const [latest, setTaps] = useDraft(id && `${id}/taps`, Taps);
  const { game, state } = situation;
  const controls = controlsIn(mayMove ? situation : { game, state: { ...state, awaits: "nothing" } }, board);
  const written = (move: Move | undefined): string | undefined =>
    move && controls.isLegal(move) ? game.notation.format(move) : undefined;
  const mayPick = controls.picks.flat().some(({ move }) => controls.isLegal(move));
  // On a board with picks of its own, what was kept stays picked for the next throw.
  const isHeld = ({ kept, pickable }: Die): boolean =>
    kept && pickable !== false && board.picks !== undefined;
  const held = controls.pieces.flatMap((piece, place) =>
    isHeld(piece) && board.rollsLeft !== 0 ? place : [],
  );
  const {
    picked,
    box,
    move: selected,
  } = latest?.position === position ? latest : { picked: held, box: undefined, move: undefined };
  const pieces = controls.pieces.map((piece, place) => ({
    ...piece,
    kept: picked.includes(place) || (piece.kept && !isHeld(piece)),
  }));
  const rowOf = (label: string | undefined): (typeof controls.boxes)[number] | undefined =>
    controls.boxes.find((row) => row.label === label);
  const row = rowOf(box);
  const { picksTiles } = controls;
  const picks = controls.picks.map((group) => pickIn(controls, group, picked, picksTiles ? "tiles" : "dice"));
  const selectedMove = controls.legal.find((move) => written(move) === selected);

  const onDial = controls.dialled?.moves.find((move) => move === selectedMove) ?? controls.dialled?.moves[0];
  const dialButtons = onDial
    ? [
        {
          label: capitalised(game.view.gistOfMove(onDial, plainMoveText(onDial))),
          move: onDial,
          key: onDial.type.slice(0, 1),
        },
      ]
    : [];

  function toggle(place: number): void {
    const flipped = [...pieces.keys()].filter((other) => picked.includes(other) !== (other === place));
    if (pieces[place]?.pickable !== false) setTaps({ position, picked: flipped });
  }

  return {
    dice: picksTiles ? board.dice : pieces,
    tiles: picksTiles ? pieces : board.tiles && piecesOf(board.tiles),
    picksTiles,
    box,
    selected,
    selectedMove,
    filling:
      controls.boxes.length === 0
        ? undefined
        : {
            label: row ? `Score ${row.offer} in ${readable(row.label)}` : "Pick a box",
            key: "b",
            move: written(row?.move),
          },
    dialled: controls.dialled && onDial && { ...controls.dialled, selected: onDial },
    offers: [...controls.buttons, ...picks, ...tappedIn(controls, selectedMove), ...dialButtons].map(
      ({ label, key, move, reason }: Partial<Button> & Pick<Button, "label">) => ({
        label,
        key,
        reason: mayMove ? reason : undefined,
        move: written(move),
      }),
    ),
    toggle: mayPick ? toggle : undefined,
    pick: (label) => setTaps({ position, picked, box: label }),
    moveInto: (label) => written(rowOf(label)?.move),
    selectMove: (move) => setTaps({ position, picked, move: game.notation.format(move) }),
    select(text) {
      const pick = controls.picks.flat().find(({ move }) => written(move) === text);
      const wanted = controls.boxes.find(({ move }) => written(move) === text);
      setTaps({
        position,
        picked: ascending((pick && controls.placesFor(pick)) ?? picked),
        box: wanted?.label,
        move: text,
      });
    },
  };
}
