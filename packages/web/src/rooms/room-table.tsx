import type { RoomView } from "@dicelog/api";
import type { Match } from "@dicelog/engine";
import { sentence } from "@dicelog/engine/basics";
import { seated, useKeys } from "@dicelog/ui";
import type { JSX } from "preact";
import { notifyOfRefusal } from "../notices.js";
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
import { askRematch } from "./requests.js";
import type { RoomClient } from "./room-client.js";
import { keepFinishedGame, noteRematch } from "./visited.js";

export interface RoomProps {
  readonly client: RoomClient;
  readonly view: RoomView;
}

async function toRematch({ client, view }: RoomProps): Promise<void> {
  const rematch = view.rematch ?? (await askRematch(view.room, client.token));
  noteRematch({ room: view.room, rematch });
  go(`room/${rematch}`);
}

/** A room's game. It has no hints and no coach, which wait for the review. */
export function RoomTable({
  client,
  view,
  match,
  tools,
}: RoomProps & { readonly match: Match; readonly tools: JSX.Element }): JSX.Element {
  const { game, header } = match;
  const { shown, skip } = usePace(match, false);
  const players = seated(header.players).map((player) => ({
    ...player,
    note: player.seat === view.you ? "you" : view.seats[player.seat]?.away ? "away" : undefined,
  }));
  const { table, situation, inTurnOf, isOver, throwId, subtitle } = sceneOf(game, players, shown, false);
  const isBehind = shown !== match.standingSteps;
  const isAwaited = !isBehind && match.state.awaits === "move" && match.seat === view.you;
  const { isSafe, problem } = useRehearsal(match, isAwaited);
  const isMine = isAwaited && isSafe;
  const choice = useChoice(situation, table.board, isMine, `${shown.size}`, view.room);
  const hasEnded = match.state.awaits === "nothing";
  const id = valueIn(useResult(async () => hasEnded && keepFinishedGame(view.room, match), [hasEnded]));
  useKeys({ s: skip });

  const afterwards: readonly Action[] = [
    {
      label: view.rematch ? "Go to the rematch" : "Rematch",
      act:
        view.you !== null || view.rematch
          ? () => toRematch({ client, view }).catch(notifyOfRefusal)
          : undefined,
    },
    { label: "Review", act: id ? () => go(`review/${id}`) : undefined, isMain: true },
  ];
  const trouble = client.trouble.value;
  const note = trouble
    ? `${sentence(trouble.message)} Reconnecting…`
    : problem
      ? sentence(problem.message)
      : !hasEnded &&
        view.seats[match.seat]?.away &&
        match.seat !== view.you &&
        `${match.player.name} is away.`;
  return (
    <InnerScreen title={titleOf(game.name)} subtitle={subtitle} tools={tools} isWide>
      <ThrownDice
        {...table}
        {...(isMine && {
          turn: client.isSending.value ? "Sending…" : inTurnOf ? `You decide, ${inTurnOf}` : "Your turn",
        })}
        note={
          <div class="note cluster" role="status">
            {note && <p>{note}</p>}
          </div>
        }
        beside={<History board={table.board} game={game} players={players} steps={shown} />}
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
