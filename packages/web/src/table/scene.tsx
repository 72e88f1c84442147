import { describeStep } from "@dicelog/analysis";
import {
  type Game,
  itemAt,
  type PlayedTurn,
  resultLine,
  type Step,
  turnsIn,
  winnersIn,
} from "@dicelog/engine";
import { readable, type Seated } from "@dicelog/ui";
import type { TabletopProps } from "./tabletop.js";

export interface Scene {
  readonly table: TabletopProps;
  readonly turns: readonly PlayedTurn[];
  readonly isOver: boolean;
  readonly throwId: number;
  readonly subtitle: string;
}

/** How the table looks after these steps. With real dice, a turn that has ended makes way at once for the next. */
export function sceneOf(
  game: Game,
  players: readonly Seated[],
  steps: readonly Step[],
  looksAhead: boolean,
): Scene {
  const step = itemAt(steps, steps.length - 1);
  const { context, awaits } = step.after;
  const { seat, scores } = game.standing(context);
  const actor = game.standing(step.before.context).seat;
  const mover = looksAhead ? seat : actor;
  const board = game.view.board(context);
  const turns = turnsIn(game, steps);
  const names = players.map(({ name }) => name);
  const told = (one: Step): string =>
    `${names[game.standing(one.before.context).seat]}: ${readable(describeStep(game, one))}`;
  const isOver = awaits === "nothing";
  const isNewTurn = turns.at(-1)?.steps.length === 0;
  const result = resultLine(winnersIn(step.emitted), scores, names).text;
  const lastTurnsEnd = turns.at(-1)?.steps.length === 1 ? turns.at(-2)?.steps.at(-1) : undefined;
  const now = isOver ? result : `${names[seat]}'s turn${awaits === "move" ? `: ${board.caption}` : ""}`;
  // The boxes that were filled since this player last played stand out.
  const since = turns.at(-Math.max(2, players.length))?.steps[0]?.before ?? steps[0]?.after;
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
    turns,
    isOver,
    throwId: steps.findLastIndex(({ input }) => input.kind === "dice"),
    subtitle: board.round
      ? `Round ${board.round.number} of ${board.round.of}`
      : `First to ${board.race?.goal}`,
  };
}
