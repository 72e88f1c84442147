import { afterMove, FACES, type Match } from "@dicelog/engine";
import { range } from "@dicelog/engine/basics";
import type { Die } from "@dicelog/engine/game";
import { Dice, Face, IconButton, useKeys } from "@dicelog/ui";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Action, Actions } from "./actions.js";
import { Tabletop, type TabletopProps } from "./tabletop.js";
import { finishLabel } from "./thrown-dice.js";
import type { Choice } from "./use-choice.js";

interface RealDiceProps extends TabletopProps {
  readonly choice: Choice;
  readonly match: Match;
  /** Faces that are tapped meanwhile wait their turn. */
  readonly isBusy: boolean;
  readonly onEnter: (move: string | undefined, faces?: readonly number[]) => void;
  readonly onUndo: (() => void) | undefined;
  /** The buttons for a game that is over. */
  readonly afterwards: readonly Action[];
}

/** How many faces may be entered now. Entering one at a choice means the move that throws again. */
function facesWanted(match: Match, roll: string | undefined): number {
  const ahead = roll ? afterMove(match, roll) : match;
  return ahead.state.awaits === "dice" ? ahead.diceWanted : 0;
}

/** A table for keeping score. A box takes one tap, since undo is at hand. */
export function RealDice({
  choice,
  match,
  isBusy,
  onEnter,
  onUndo,
  afterwards,
  ...table
}: RealDiceProps): JSX.Element {
  const { board } = table;
  const { awaits } = match.state;
  const [typed, setTyped] = useState<readonly number[]>([]);
  const wanted = facesWanted(match, choice.roll);
  useLayoutEffect(() => {
    if (isBusy || typed.length === 0 || typed.length < wanted) return;
    setTyped(wanted === 0 ? [] : typed.slice(wanted));
    if (wanted > 0) onEnter(choice.roll, typed.slice(0, wanted));
  });

  const isChoosing = awaits === "move" && match.player.bot === undefined && typed.length === 0;
  const play = (move: string): void => void (isBusy || onEnter(move));
  const { finish } = choice;
  const bank = isChoosing && finish && board.race ? (): void => play(finish) : undefined;
  const type = (face: number) =>
    wanted > 0 || isBusy ? (): void => setTyped((faces) => [...faces, face]) : undefined;
  const back = typed.length > 0 ? (): void => setTyped((faces) => faces.slice(0, -1)) : onUndo;
  useKeys({
    b: bank,
    u: back,
    backspace: back,
    ...Object.fromEntries(FACES.map((face) => [face, type(face)])),
  });

  const isEntering = awaits === "dice" || typed.length > 0;
  const coming = range(wanted).map((place): Die => ({ face: typed[place] ?? 0, kept: false }));
  return (
    <Tabletop {...table} onPick={isChoosing ? (box) => play(`score ${box}`) : undefined} picked={choice.box}>
      <div class="entry">
        <Dice
          dice={isEntering ? [...choice.dice.filter(({ kept }) => kept), ...coming] : choice.dice}
          onToggle={isChoosing && board.rollsLeft ? choice.toggle : undefined}
        />
        <IconButton
          icon={typed.length > 0 ? "erase" : "undo"}
          label={typed.length > 0 ? "Erase" : "Undo"}
          onPress={back}
        />
      </div>
      {awaits === "nothing" ? (
        <Actions actions={afterwards} position={`${match.seq}`} />
      ) : (
        <fieldset class="keypad" aria-label="The faces thrown">
          {FACES.map((face) => (
            <button
              key={face}
              type="button"
              aria-label={`Threw a ${face}`}
              aria-disabled={!type(face)}
              onClick={type(face)}
            >
              <Face face={face} />
            </button>
          ))}
        </fieldset>
      )}
      {board.race && awaits !== "nothing" && (
        <Actions actions={[{ label: finishLabel(table, undefined), act: bank, isMain: true }]} position="" />
      )}
    </Tabletop>
  );
}
