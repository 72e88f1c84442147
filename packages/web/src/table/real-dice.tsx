import { afterMove, faceReading, type Match } from "@dicelog/engine";
import { attempt, itemAt } from "@dicelog/engine/basics";
import {
  couldShow,
  type DieKind,
  dieShowing,
  facesOf,
  kindsIn,
  passesTurn,
  USUAL_SIDES,
} from "@dicelog/engine/game";
import { Dice, IconButton, useKeys } from "@dicelog/ui";
import * as t from "io-ts";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { valueIn } from "../parts/use-result.js";
import { type Action, Actions } from "./actions.js";
import { Keypad } from "./keypad.js";
import { Tabletop, type TabletopProps } from "./tabletop.js";
import { type Choice, type Offer, THROW_KEY } from "./use-choice.js";
import { useDraft } from "./use-draft.js";

interface RealDiceProps extends TabletopProps {
  readonly choice: Choice;
  readonly match: Match;
  readonly id: string;
  readonly position: string;
  /** Faces that are tapped meanwhile wait their turn. */
  readonly isBusy: boolean;
  readonly onEnter: (move: string | undefined, faces?: readonly number[]) => void;
  readonly onUndo: (() => void) | undefined;
  /** The buttons for a game that is over. */
  readonly afterwards: readonly Action[];
}

/** Each as it reads, since it may be tapped before its die is known. */
const TypedFaces = t.intersection([
  t.type({ faces: t.readonlyArray(t.union([t.string, t.number])) }),
  t.partial({ position: t.string }),
]);

/** The dice that may be entered now. At a choice, entering one means the only move that throws again. */
function nextThrow(match: Match, offers: readonly Offer[]): { kinds: readonly DieKind[]; move?: string } {
  if (match.state.awaits === "dice") return { kinds: kindsIn(match.diceWanted) };
  const throws = offers.flatMap(({ move }) => {
    const ahead = move === undefined ? undefined : valueIn(attempt(() => afterMove(match, move)));
    return ahead?.state.awaits === "dice" && !passesTurn(ahead.steps.top)
      ? [{ kinds: kindsIn(ahead.diceWanted), move }]
      : [];
  });
  return (throws.length === 1 && throws[0]) || { kinds: [] };
}

/** A table for keeping score. A box takes one tap, since undo is at hand. */
export function RealDice({
  choice,
  match,
  id,
  position,
  isBusy,
  onEnter,
  onUndo,
  afterwards,
  ...table
}: RealDiceProps): JSX.Element {
  const { awaits } = match.state;
  const [draft, setDraft] = useDraft(`${id}/faces`, TypedFaces);
  const typed = draft && (draft.position ?? position) === position ? draft.faces.map(String) : [];
  // Faces that are tapped while an entry is being stored belong to whatever position that leads to.
  const setTyped = (faces: readonly string[], isAhead = isBusy): void =>
    setDraft({ faces, position: isAhead ? undefined : position });
  // Keys can come faster than the table is drawn.
  const latest = useRef<readonly string[]>(typed);
  latest.current = typed;
  function change(faces: readonly string[]): void {
    latest.current = faces;
    setTyped(faces, isBusy || (draft !== undefined && draft.position === undefined));
  }
  const { kinds, move: implied } = nextThrow(match, choice.offers);
  const wanted = kinds.length;
  const faces = kinds.map((one, place) =>
    place < typed.length ? faceReading(one, itemAt(typed, place)) : 0,
  );
  useLayoutEffect(() => {
    if (isBusy) return;
    if (typed.length === 0 || typed.length < wanted)
      return void (draft && draft.position === undefined && setTyped(typed));
    const fits = wanted > 0 && couldShow(kinds, faces);
    setTyped(fits ? typed.slice(wanted) : [], fits);
    if (fits) onEnter(implied, faces);
  });
  // While no die is awaited, the keypad stays as it last was.
  const kind = useRef<DieKind>(USUAL_SIDES);
  kind.current = kinds[typed.length] ?? kind.current;

  // A stray face must not stand in the way of a move, which then drops it.
  const isChoosing = awaits === "move" && match.player.bot === undefined;
  const play = (move: string | undefined): void => void (isBusy || move === undefined || onEnter(move));
  const actions = choice.offers
    .filter(({ key, move }) => key !== THROW_KEY || (move !== undefined && move !== implied))
    .map(({ label, key, move, reason }) => ({
      label,
      reason,
      key,
      act: isChoosing && move ? (): void => play(move) : undefined,
      isMain: key !== undefined,
      isSelected: move !== undefined && move === choice.selected,
    }));
  const type = isBusy || wanted > 0 ? (face: string): void => change([...latest.current, face]) : undefined;
  const back = typed.length > 0 ? (): void => change(latest.current.slice(0, -1)) : onUndo;
  const digits = typeof kind.current === "number" && kind.current < 10 ? facesOf(kind.current) : [];
  useKeys({
    ...Object.fromEntries(actions.flatMap(({ key, act }) => (key ? [[key.toLowerCase(), act]] : []))),
    u: back,
    backspace: back,
    ...Object.fromEntries(digits.map((face) => [face, type && (() => type(`${face}`))])),
  });

  const isEntering = awaits === "dice" || typed.length > 0;
  const coming = kinds.map((one, place) => dieShowing(one, faces[place] ?? 0));
  const toggle = isChoosing && typed.length === 0 ? choice.toggle : undefined;
  const isOver = awaits === "nothing";
  return (
    <Tabletop
      {...table}
      onPick={isChoosing ? (box) => play(choice.moveInto(box)) : undefined}
      picked={choice.box}
      onSelect={isChoosing ? choice.selectMove : undefined}
      selected={choice.selectedMove}
    >
      <div class="entry">
        <Dice
          dice={isEntering ? [...choice.dice.filter(({ kept }) => kept), ...coming] : choice.dice}
          onToggle={choice.picksTiles ? undefined : toggle}
        />
        <IconButton
          icon={typed.length > 0 ? "erase" : "undo"}
          label={typed.length > 0 ? "Erase" : "Undo"}
          onPress={back}
        />
      </div>
      {choice.tiles && (
        <Dice dice={choice.tiles} noun="Tile" onToggle={choice.picksTiles ? toggle : undefined} />
      )}
      {isOver ? (
        <Actions actions={afterwards} position={`${match.seq}`} />
      ) : (
        <Keypad kind={kind.current} onFace={type} />
      )}
      {!isOver && actions.length > 0 && (
        <Actions actions={actions} position={actions.every(({ key }) => key) ? "" : `${match.seq}`} />
      )}
    </Tabletop>
  );
}
