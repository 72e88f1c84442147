import { describeStep } from "@dicelog/coach";
import { boardIn, type Situation, turnOfAnother } from "@dicelog/engine";
import { poppedTo, type Stack } from "@dicelog/engine/basics";
import {
  type Game,
  passesTurn,
  resultLine,
  roundOf,
  type Step,
  scoringOf,
  turnAfter,
  turnOf,
  winnersIn,
} from "@dicelog/engine/game";
import { readable, type Seated } from "@dicelog/ui";
import { momentOf } from "./moment.js";
import type { TabletopProps } from "./tabletop.js";

export interface Scene {
  readonly table: TabletopProps;

  readonly situation: Situation;
  /** Such as "in Ann's turn", if someone else is to decide. */
  readonly inTurnOf: string | undefined;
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
  const mover = looksAhead || awaits === "move" ? seat : step.seat;
  const situation = { game, state: step.after };
  const board = boardIn(situation);

  const { lowestWins } = scoringOf(game, players.length);
  const names = players.map(({ name }) => name);
  function told(one: Step): string {
    const words = readable(describeStep(game, one, names));
    return words.startsWith(`${names[one.seat]} `) ? words : `${names[one.seat]}: ${words}`;
  }
  const isOver = awaits === "nothing";
  const isNewTurn = passesTurn(step);
  const winners = winnersIn(step.emitted);
  const result = resultLine(winners, scores, names).text;
  const previous = steps.below?.top;
  const lastTurnsEnd = !isNewTurn && previous && previous.seq > 0 && passesTurn(previous) && previous;
  const turn = awaits === "move" ? turnOfAnother(situation) : undefined;
  const inTurnOf = turn === undefined ? undefined : `in ${names[turn]}'s turn`;
  const whose = inTurnOf ? ` decides, ${inTurnOf}` : "'s turn";
  const now = isOver ? result : `${names[seat]}${whose}${awaits === "move" ? `: ${board.caption}` : ""}`;
  // The boxes that were filled since this player last played stand out.
  const settled = Math.max(0, turnAfter(step) - Math.max(2, players.length));
  const since = poppedTo(steps, (earlier) => turnOf(earlier) <= settled)?.top.after;
  const event = isOver
    ? result
    : looksAhead && isNewTurn && awaits === "dice"
      ? `Enter ${names[seat]}'s dice`
      : step.seat === mover || step.input.kind === "start"
        ? readable(describeStep(game, step, names))
        : told(step);
  return {
    table: {
      board,
      players: players.map((player) => ({ ...player, hasWon: winners.includes(player.seat) })),
      mover: winners[0] ?? mover,
      moment: { kind: momentOf(game, step, names), step: steps.size },
      earlier: since && boardIn({ game, state: since }).sheet,
      lowestWins,
      turn:
        isOver || (looksAhead && isNewTurn && awaits === "dice" && step.input.kind !== "start") ? (
          <bdi>{told(step)}</bdi>
        ) : (
          <>
            <bdi>{names[mover]}</bdi>
            {whose}
          </>
        ),
      event,
      spoken: [...(lastTurnsEnd ? [told(lastTurnsEnd)] : []), told(step), now].join(". "),
    },
    situation,
    inTurnOf,
    isOver,
    throwId: poppedTo(steps, ({ input }) => input.kind === "dice")?.size ?? 0,
    subtitle: board.round
      ? `Round ${board.round.number} of ${board.round.of}`
      : board.race
        ? `First to ${board.race.goal}`
        : lowestWins
          ? "Lowest score wins"
          : game.secrets
            ? ""
            : `Round ${roundOf(step)}`,
  };
}
