import { type Match, standInFor } from "@dicelog/engine";
import { sentence } from "@dicelog/engine/basics";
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
import { rematchOffer } from "./rematch.js";
import { standingOf } from "./seats.js";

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
  const players = seated(header.players).map((player) => ({
    ...player,
    note: standingOf(view, player.seat),
  }));
  const { table, situation, inTurnOf, isOver, throwId, subtitle } = sceneOf(game, players, shown, false);
  const isBehind = shown !== match.standingSteps;
  const isCalled = match.state.awaits === "move" && match.seat === view.you && !standInFor(view, match.seat);
  const isAwaited = isCalled && !isBehind;
  const { isSafe, problem } = useRehearsal(match, isAwaited);
  const isMine = isAwaited && isSafe;
  const choice = useChoice(situation, table.board, isMine, `${shown.size}`, view.room);
  const hasEnded = match.state.awaits === "nothing";
  const kept = useResult(
    async () => view.finished && hasEnded && { id: await keepFinishedGame(view, async () => match) },
    [hasEnded, view.finished],
  );
  const own = valueIn(kept) || undefined;
  useKeys({ s: skip });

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
      : isInvited && "You are invited to a rematch.";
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
        {...(isMine && {
          turn: client.isSending.value ? "Sending…" : inTurnOf ? `You decide, ${inTurnOf}` : "Your turn",
        })}
        note={<Prompts prompts={words ? [{ words }] : promptsFor(props, match.seat)} />}
        beside={<History board={table.board} game={game} players={players} steps={shown} />}
        viewer={view.you ?? undefined}
        choice={choice}
        position={isMine || isOver ? `${shown.size}` : "others"}
        throwId={throwId}
        onMove={isMine ? (move) => client.move(move) : undefined}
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
