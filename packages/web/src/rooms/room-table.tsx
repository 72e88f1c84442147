import { choosersIn, type Match, standInFor, stateForChooser } from "@dicelog/engine";
import { listWords, sentence } from "@dicelog/engine/basics";
import { turnAfter } from "@dicelog/engine/game";
import { seated, useKeys } from "@dicelog/ui";
import type { JSX } from "preact";
import { InnerScreen, titleOf } from "../parts/screen.js";
import { useResult, valueIn } from "../parts/use-result.js";
import { go } from "../route.js";
import type { Action } from "../table/actions.js";
import { History } from "../table/history.js";
import { sceneOf } from "../table/scene.js";
import { ThrownDice } from "../table/thrown-dice.js";
import { useChoice } from "../table/use-choice.js";
import { usePace } from "../table/use-pace.js";
import { useRehearsal } from "../table/use-rehearsal.js";
import { fitsPage, keepFinishedGame } from "./own-copy.js";
import { Prompts, promptsFor, type SeatsProps } from "./prompts.js";
import { describeTally, rematchOffer } from "./rematch.js";
import { standingOf } from "./seats.js";
import { useTurnAlert } from "./turn-alert.js";

interface RoomTableProps extends SeatsProps {
  readonly match: Match;
  readonly tools: JSX.Element;
  readonly onExport: () => unknown;
}

/** A room's game. It has no hints and no coach, which wait for the review. */
export function RoomTable({ match, tools, onExport, ...props }: RoomTableProps): JSX.Element {
  const { client, view } = props;
  const { game, header } = match;
  const { shown, skip } = usePace(match, false, view.standIns);
  const players = seated(
    header.players.map(({ name }, seat) => ({ name: view.seats[seat]?.name ?? name })),
  ).map((player) => ({
    ...player,
    note: standingOf(view, player.seat),
  }));
  const isBehind = shown !== match.standingSteps;
  const you = view.you ?? -1;
  const choosers = choosersIn(game, match.state);
  // Who has chosen is not in the log, so the room's state says, once that has caught up.
  const movers =
    choosers.length === 0 ? [match.seat] : view.seq === match.seq - 1 ? (view.awaited ?? choosers) : choosers;
  const isCalled =
    match.state.awaits === "move" &&
    movers.includes(you) &&
    !standInFor(view, you) &&
    client.chosenAt.value !== match.seq;
  const isAwaited = isCalled && !isBehind;
  const isChoosing = isAwaited && choosers.length > 0;
  const seen = isChoosing
    ? { ...shown, top: { ...shown.top, after: stateForChooser(game, match.state, you) } }
    : shown;
  const { table, situation, inTurnOf, isOver, throwId, subtitle } = sceneOf(game, players, seen, false);
  const others = movers.filter((seat) => seat !== you).flatMap((seat) => players[seat]?.name ?? []);
  const isWaiting = choosers.length > 0 && !isCalled && !isBehind && others.length > 0;
  const { isSafe, problem } = useRehearsal(match, isAwaited && !view.view);
  const isMine = isAwaited && isSafe;
  const choice = useChoice(situation, table.board, isMine, `${shown.size}`, view.room);
  const hasEnded = match.state.awaits === "nothing";
  const kept = useResult(
    async () => view.finished && hasEnded && { id: await keepFinishedGame(view, async () => match) },
    [hasEnded, view.finished],
  );
  const own = valueIn(kept) || undefined;
  useKeys({ s: skip });
  useTurnAlert(isCalled ? turnAfter(match.steps.top) : undefined, !isBehind, titleOf(game.name));

  const toReview = (): void => go(own?.id ? `review/${own.id}` : `watched/${view.room}`);
  const afterwards: readonly Action[] = [
    rematchOffer(view, client.token),
    fitsPage(match)
      ? { label: "Review", act: own && toReview, isMain: true }
      : { label: "Export", act: onExport },
  ];
  const trouble = client.trouble.value;
  const isInvited = isOver && view.rematch !== null && view.you !== null;
  const words = trouble
    ? `${sentence(trouble.message)} Reconnecting…`
    : problem
      ? sentence(problem.message)
      : [isOver && view.tally && describeTally(view), isInvited && "You are invited to a rematch."]
          .filter(Boolean)
          .join(" ");
  return (
    <InnerScreen
      title={titleOf(game.name)}
      news={isCalled ? "Your turn" : undefined}
      subtitle={subtitle}
      tools={tools}
      isWide
    >
      <ThrownDice
        {...table}
        {...(isWaiting && { turn: `Waiting for ${listWords(others)}` })}
        {...(isMine && {
          turn: client.isSending.value ? "Sending…" : inTurnOf ? `You decide, ${inTurnOf}` : "Your turn",
        })}
        note={<Prompts prompts={words ? [{ words }] : promptsFor(props, movers[0] ?? match.seat)} />}
        beside={<History board={table.board} game={game} players={players} steps={shown} />}
        viewer={view.you ?? undefined}
        choice={choice}
        position={isMine || isOver ? `${shown.size}` : "others"}
        throwId={throwId}
        onMove={isMine ? (move) => void client.move(move) : undefined}
        otherwise={
          isOver
            ? afterwards
            : [
                { label: view.you === null ? "Watching" : "Waiting" },
                { label: "Skip", act: isBehind ? skip : undefined },
              ]
        }
      />
    </InnerScreen>
  );
}
