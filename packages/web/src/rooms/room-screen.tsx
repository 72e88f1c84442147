import { describeOptions, splitLines } from "@dicelog/engine/game";
import { IconButton } from "@dicelog/ui";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { openGame } from "../game/open-game.js";
import { notifyOfRefusal } from "../notices.js";
import { Trouble } from "../parts/awaited.js";
import { Button } from "../parts/button.js";
import { EmptyScreen, InnerScreen, titleOf } from "../parts/screen.js";
import { redirect } from "../route.js";
import { download } from "../store/export.js";
import { Lobby } from "./lobby.js";
import { fitsPage, keepGame, lastSeenOf } from "./own-copy.js";
import { fetchLog } from "./requests.js";
import { RoomClient } from "./room-client.js";
import { RoomMenu } from "./room-menu.js";
import { RoomTable } from "./room-table.js";
import { SeatDialog } from "./seats.js";
import { forgetRoom } from "./visited.js";

function GoneRoom({ client }: { readonly client: RoomClient }): JSX.Element {
  const last = lastSeenOf(client.room);
  const view = client.view.value ?? last?.view;
  const match = useMemo(() => client.match.peek() ?? (last && openGame(splitLines(last.log))), []);
  function leaveFor(path: string): void {
    forgetRoom(client.room);
    redirect(path);
  }
  return (
    <InnerScreen title="This room is gone">
      <div class="panel stack">
        <p>Its host has removed it, or the link is wrong.</p>
        <div class="row">
          {view && match && fitsPage(match) && (
            <Button
              label="Keep the game so far"
              look="button main"
              onPress={async () => leaveFor(`game/${await keepGame(view, match)}`)}
            />
          )}
          <Button label="Forget it" onPress={() => leaveFor("")} />
        </div>
      </div>
    </InnerScreen>
  );
}

export function RoomScreen({ room }: { readonly room: string }): JSX.Element {
  const client = useMemo(() => new RoomClient(room), [room]);
  useLayoutEffect(() => client.open(), [client]);
  // The menu, or one seat.
  const [opened, open] = useState<"menu" | number>();
  const [view, match, trouble] = [client.view.value, client.match.value, client.trouble.value];
  // The seats move up when a game starts without some of them.
  useLayoutEffect(() => open((was) => (was === "menu" ? was : undefined)), [view?.seats.length]);
  const exportLog = (): Promise<void> =>
    fetchLog(room, client.token).then((log) => download([log], `room-${room.slice(0, 6)}`), notifyOfRefusal);
  if (client.isGone) return <GoneRoom client={client} />;
  // A room that is out of reach has no log to give.
  const isKept = trouble?.kind === "illegal" || trouble?.kind === "log";
  if (!view || (view.seq >= 0 && !match))
    return <EmptyScreen title="Room" problem={trouble} onExport={isKept ? exportLog : undefined} />;
  const tools = <IconButton icon="more" label="Menu" onPress={() => open("menu")} />;
  const options = describeOptions(view.options);
  const props = { client, view, onPick: open };
  const close = (): void => open(undefined);
  return (
    <>
      {match ? (
        <RoomTable {...props} match={match} tools={tools} onExport={exportLog} />
      ) : (
        <InnerScreen title={titleOf(view.game)} subtitle={options.join(", ")} tools={tools}>
          {trouble && <Trouble problem={trouble} />}
          <Lobby {...props} />
        </InnerScreen>
      )}
      {opened === "menu" && <RoomMenu {...props} onClose={close} />}
      {typeof opened === "number" && <SeatDialog {...props} seat={opened} onClose={close} />}
    </>
  );
}
