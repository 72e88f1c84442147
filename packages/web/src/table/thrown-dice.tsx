import { counted } from "@dicelog/engine/basics";
import { Dice, readable, useKeys } from "@dicelog/ui";
import type { JSX } from "preact";
import { type Action, Actions } from "./actions.js";
import { Tabletop, type TabletopProps } from "./tabletop.js";
import type { Choice } from "./use-choice.js";

export function finishLabel(
  { board, mover }: Pick<TabletopProps, "board" | "mover">,
  box: string | undefined,
): string {
  if (board.race) return `Bank ${board.race.lanes[mover]?.atRisk}`;
  const offer = board.sheet?.find(({ label }) => label === box)?.offer;
  return box === undefined ? "Pick a box" : `Score ${offer} in ${readable(box)}`;
}

interface ThrownDiceProps extends TabletopProps {
  readonly choice: Choice;
  readonly position: string;
  /** Tells one throw from the next. */
  readonly throwId: number;
  /** Absent while nobody here may move, when the buttons are `otherwise`. */
  readonly onMove: ((move: string) => void) | undefined;
  readonly otherwise: readonly Action[];
}

/** A table at which the app throws the dice. A box takes two taps in two places, so that no slip can cost one. */
export function ThrownDice({
  choice,
  position,
  throwId,
  onMove,
  otherwise,
  ...table
}: ThrownDiceProps): JSX.Element {
  const { board } = table;
  const playing = (move: string | undefined): (() => void) | undefined =>
    onMove && move ? () => onMove(move) : undefined;
  const [roll, finish] = [playing(choice.roll), playing(choice.finish)];
  const toggle = onMove && board.rollsLeft ? choice.toggle : undefined;
  const loose = choice.dice.filter(({ kept }) => !kept).length;
  useKeys({
    r: roll,
    b: finish,
    ...Object.fromEntries(choice.dice.map((_, place) => [place + 1, toggle && (() => toggle(place))])),
  });
  const own: readonly Action[] = [
    { label: finishLabel(table, choice.box), act: finish, isMain: choice.box !== undefined },
    {
      label: board.sheet && roll ? `Roll ${counted(loose, "die", "dice")}` : "Roll",
      act: roll,
      isMain: choice.box === undefined,
    },
  ];
  const isSpent = board.rollsLeft === 0;
  return (
    <Tabletop {...table} onPick={onMove && choice.pick} picked={choice.box}>
      <Dice
        dice={isSpent ? choice.dice.map(({ face }) => ({ face, kept: false })) : choice.dice}
        onToggle={toggle}
        thrown={{ id: throwId, held: board.dice.map(({ kept }) => kept) }}
      />
      <Actions actions={onMove ? own : otherwise} position={position} />
    </Tabletop>
  );
}
