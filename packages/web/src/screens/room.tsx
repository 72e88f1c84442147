import { type RoomView, SECRET } from "@dicelog/api";
import { sentence } from "@dicelog/engine";
import { IconButton, seated, useKeys } from "@dicelog/ui";
import { isLeft, left, right } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Replay } from "../game/replay.js";
import { notify } from "../notices.js";
import { Awaited, Trouble } from "../parts/awaited.js";
import { Dialog } from "../parts/dialog.js";
import { InnerScreen, titleOf } from "../parts/screen.js";
import { useResult } from "../parts/use-result.js";
import { Lobby } from "../rooms/lobby.js";
import { askRematch, fetchView } from "../rooms/requests.js";
import { RoomClient } from "../rooms/room-client.js";
import { Share } from "../rooms/share.js";
import { keepFinishedGame, keepRoom, noteRematch, visitOf } from "../rooms/visited.js";
import { go, redirect } from "../route.js";
import type { Action } from "../table/actions.js";
import { sceneOf } from "../table/scene.js";
import { ThrownDice } from "../table/thrown-dice.js";
import { TurnList } from "../table/turn-list.js";
import { useChoice } from "../table/use-choice.js";
import { usePace } from "../table/use-pace.js";

interface RoomProps {
  readonly client: RoomClient;
  readonly view: RoomView;
}

function RoomMenu({ client, view, onClose }: RoomProps & { readonly onClose: () => void }): JSX.Element {
  const [isCarrying, setCarrying] = useState(false);
  return (
    <Dialog title={isCarrying ? "Your seat" : "This room"} onClose={onClose}>
      <p>
        {isCarrying
          ? "Open this on your other device. Whoever has it can play as you."
          : "Anyone with this link can watch."}
      </p>
      {isCarrying ? (
        <Share path={`room/${view.room}/${client.token}`} label="Your seat's link" />
      ) : (
        <Share path={`room/${view.room}`} label="The room's link" />
      )}
      {view.you !== null && !isCarrying && (
        <button type="button" class="button" onClick={() => setCarrying(true)}>
          Carry my seat to another device
        </button>
      )}
    </Dialog>
  );
}

async function toRematch({ client, view }: RoomProps): Promise<void> {
  const rematch = view.rematch ? right(view.rematch) : await askRematch(view.room, client.token);
  if (isLeft(rematch)) return notify(sentence(rematch.left.message));
  noteRematch({ room: view.room, rematch: rematch.right });
  go(`room/${rematch.right}`);
}

function Table({
  client,
  view,
  replay,
  tools,
}: RoomProps & { readonly replay: Replay; readonly tools: JSX.Element }): JSX.Element {
  const { match, standing, log } = replay;
  const { game, header } = match;
  const { shown, skip } = usePace(game, header.players, standing, false);
  const players = seated(header.players).map((player) => ({
    ...player,
    note: player.seat === view.you ? "you" : view.seats[player.seat]?.away ? "away" : undefined,
  }));
  const { table, turns, isOver, throwId, subtitle } = sceneOf(game, players, shown, false);
  const isBehind = shown.length < standing.length;
  const isMine = !isBehind && match.state.awaits === "move" && match.seat === view.you;
  const choice = useChoice(table.board, isMine ? match : undefined, `${shown.length}`);
  const hasEnded = match.state.awaits === "nothing";
  const kept = useResult(
    async () => right(hasEnded ? await keepFinishedGame(view.room, log) : undefined),
    [hasEnded],
  );
  const id = kept && !isLeft(kept) ? kept.right : undefined;
  useKeys({ s: skip });

  const afterwards: readonly Action[] = [
    {
      label: view.rematch ? "Go to the rematch" : "Rematch",
      act: view.you !== null || view.rematch ? () => void toRematch({ client, view }) : undefined,
    },
    { label: "Review", act: id ? () => go(`review/${id}`) : undefined, isMain: true },
  ];
  const waiting = view.you === null ? "Watching" : `Waiting for ${match.player.name}`;
  const trouble = client.trouble.value;
  const note = trouble
    ? `${sentence(trouble.message)} Reconnecting…`
    : !hasEnded && view.seats[match.seat]?.away && match.seat !== view.you && `${match.player.name} is away.`;
  return (
    <InnerScreen title={titleOf(game.name)} subtitle={subtitle} tools={tools} isWide>
      <ThrownDice
        {...table}
        {...(isMine && { turn: client.isSending.value ? "Sending…" : "Your turn" })}
        note={
          <div class="note" role="status">
            {note && <p>{note}</p>}
          </div>
        }
        beside={<TurnList game={game} players={players} turns={turns} />}
        choice={choice}
        position={isMine || isOver ? `${shown.length}` : "others"}
        throwId={throwId}
        onMove={isMine ? (move) => client.move(move) : undefined}
        otherwise={
          isOver
            ? afterwards
            : [
                { label: isBehind || isMine ? "Waiting" : waiting },
                { label: "Skip", act: isBehind ? skip : undefined },
              ]
        }
      />
    </InnerScreen>
  );
}

export function RoomScreen({ room }: { readonly room: string }): JSX.Element {
  const client = useMemo(() => new RoomClient(room), [room]);
  useLayoutEffect(() => client.open(), [client]);
  const [hasMenu, setMenu] = useState(false);
  const [view, replay, trouble] = [client.view.value, client.replay.value, client.trouble.value];
  if (!view || (view.seq >= 0 && !replay))
    return (
      <InnerScreen title="Room">
        <Awaited result={trouble && left(trouble)}>{() => null}</Awaited>
      </InnerScreen>
    );
  const tools = <IconButton icon="more" label="Menu" onPress={() => setMenu(true)} />;
  const options = Object.entries(view.options).map((option) => option.join(" "));
  return (
    <>
      {replay ? (
        <Table client={client} view={view} replay={replay} tools={tools} />
      ) : (
        <InnerScreen title={titleOf(view.game)} subtitle={options.join(", ")} tools={tools}>
          {trouble && <Trouble problem={trouble} />}
          <Lobby client={client} view={view} />
        </InnerScreen>
      )}
      {hasMenu && <RoomMenu client={client} view={view} onClose={() => setMenu(false)} />}
    </>
  );
}

/** Takes the seat that a link carries, and leaves no token in the address. */
export function CarriedSeat({ room, token }: { readonly room: string; readonly token: string }): JSX.Element {
  useLayoutEffect(() => {
    async function take(): Promise<void> {
      // A link with a wrong token must not cost this device the seat that it has.
      const view = visitOf(room)?.token ? await fetchView(room, token) : undefined;
      if (SECRET.test(token) && (!view || (!isLeft(view) && view.right.you !== null)))
        keepRoom(room, { token });
      redirect(`room/${room}`);
    }
    void take();
  }, []);
  return <InnerScreen title="Room">{null}</InnerScreen>;
}
