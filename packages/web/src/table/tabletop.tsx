import type { Board, Move, SheetRow } from "@dicelog/engine/game";
import { RollsLeft, Scoreboard, type Seated } from "@dicelog/ui";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Progress } from "../parts/awaited.js";
import type { Moment } from "./moment.js";
import { sound } from "./sounds.js";
import { useWakeLock } from "./use-wake-lock.js";

export interface TabletopProps {
  readonly board: Board;
  readonly players: readonly Seated[];
  readonly mover: number;
  /** Whose panels come first. The default is the mover's. */
  readonly viewer?: number;
  readonly lowestWins?: boolean;
  readonly earlier?: readonly SheetRow[];
  /** Whose turn it is, and what has just happened. */
  readonly turn: ComponentChildren;
  readonly event: string;
  /** What a screen reader is told at each step. */
  readonly spoken: string;
  /** What the last step came to, with its number. */
  readonly moment?: { readonly kind: Moment | undefined; readonly step: number };
  /** Stands on the felt, above the rest. */
  readonly note?: ComponentChildren;
  readonly beside?: ComponentChildren;
}

interface LayoutProps extends TabletopProps {
  readonly onPick: ((box: string) => void) | undefined;
  readonly picked?: string;
  readonly onSelect: ((move: Move) => void) | undefined;
  readonly selected: Move | undefined;
  /** The dice and the buttons. */
  readonly children: ComponentChildren;
}

/** The scores, and the felt with whatever lies on it. */
export function Tabletop({
  board,
  turn,
  event,
  spoken,
  moment,
  note,
  beside,
  children,
  ...scores
}: LayoutProps): JSX.Element {
  useWakeLock();
  // A table that is opened again does not repeat its last moment.
  const [opened] = useState(moment?.step);
  const kind = moment?.step === opened ? undefined : moment?.kind;
  useLayoutEffect(() => kind && sound(kind), [moment?.step]);
  return (
    <div class="tabletop">
      <Scoreboard
        race={board.race}
        sheet={board.sheet}
        panels={board.panels}
        notes={board.notes}
        {...scores}
      />
      <div class="side">
        <div class="dock">
          <section class="felt" aria-label="Table" data-moment={kind}>
            {kind && kind !== "throw" && <div key={moment?.step} class="flourish" />}
            {note}
            <Progress />
            <div class="words">
              <p class="turn">
                <span>{turn}</span>
                <RollsLeft count={board.rollsLeft} />
              </p>
              <p class="event">{event}</p>
              {board.task && <p class="goals">{board.task}</p>}
            </div>
            <p class="unseen" role="status">
              {spoken}
            </p>
            {children}
          </section>
        </div>
        {beside}
      </div>
    </div>
  );
}
