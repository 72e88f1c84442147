import { describeStep } from "@dicelog/analysis";
import { poppedTo, type Stack } from "@dicelog/engine/basics";
import {
  type Game,
  passesTurn,
  resultLine,
  type Step,
  turnAfter,
  turnOf,
  winnersIn,
} from "@dicelog/engine/game";
import { readable, type Seated } from "@dicelog/ui";
import type { TabletopProps } from "./tabletop.js";

export interface Scene {
  readonly table: TabletopProps;

  readonly isOver: boolean;
  readonly throwId: number;
  readonly subtitle: string;
}

/** How the table looks after these steps. With real dice, a turn that has ended makes way at once for the next. */
export function sceneOf(
  game: Game,
  players: readonly Seated[],
  steps: Stack<Step>,
  looksAhead: boolean,
): Scene {
  const step = steps.top;
  const { context, awaits } = step.after;
  const { seat, scores } = game.standing(context);
  const mover = looksAhead ? seat : step.seat;
  const board = game.view.board(context);

  const names = players.map(({ name }) => name);
  const told = (one: Step): string => `${names[one.seat]}: ${readable(describeStep(game, one))}`;
  const isOver = awaits === "nothing";
  const isNewTurn = passesTurn(step);
  const result = resultLine(winnersIn(step.emitted), scores, names).text;
  const previous = steps.below?.top;
  const lastTurnsEnd = !isNewTurn && previous && previous.seq > 0 && passesTurn(previous) && previous;
  const now = isOver ? result : `${names[seat]}'s turn${awaits === "move" ? `: ${board.caption}` : ""}`;
  // The boxes that were filled since this player last played stand out.
  const settled = Math.max(0, turnAfter(step) - Math.max(2, players.length));
  const since = poppedTo(steps, (earlier) => turnOf(earlier) <= settled)?.top.after;
  const event = isOver
    ? result
    : looksAhead && isNewTurn
      ? `Enter ${names[seat]}'s dice`
      : readable(describeStep(game, step));
  return {
    table: {
      board,
      players,
      mover,
      earlier: since && game.view.board(since.context).sheet,
      turn:
        isOver || (looksAhead && isNewTurn && step.input.kind !== "start") ? (
          <bdi>{told(step)}</bdi>
        ) : (
          <>
            <bdi>{names[mover]}</bdi>'s turn
          </>
        ),
      event,
      spoken: [...(lastTurnsEnd ? [told(lastTurnsEnd)] : []), told(step), now].join(". "),
    },
    isOver,
    throwId: poppedTo(steps, ({ input }) => input.kind === "dice")?.size ?? 0,
    subtitle: board.round
      ? `Round ${board.round.number} of ${board.round.of}`
      : `First to ${board.race?.goal}`,
  };
}
