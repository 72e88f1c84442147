import { SECRET } from "@dicelog/api";
import { unlessRefused } from "@dicelog/engine/basics";
import { IconButton } from "@dicelog/ui";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { catalog } from "../catalog.js";
import { notifyOfRefusal } from "../notices.js";
import { Trouble } from "../parts/awaited.js";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { Rules } from "../parts/rules.js";
import { EmptyScreen, InnerScreen, titleOf } from "../parts/screen.js";
import { Lobby } from "../rooms/lobby.js";
import { fetchLog, fetchView } from "../rooms/requests.js";
import { RoomClient } from "../rooms/room-client.js";
import { type RoomProps, RoomTable } from "../rooms/room-table.js";
import { Share } from "../rooms/share.js";
import { keepRoom, visitOf } from "../rooms/visited.js";
import { redirect } from "../route.js";
import { download } from "../store/export.js";

function RoomMenu({ client, view, onClose }: RoomProps & { readonly onClose: () => void }): JSX.Element {
  const game = catalog.find(({ name }) => name === view.game);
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
      {game && !isCarrying && <Rules game={game} />}
      {view.you !== null && !isCarrying && (
        <Button label="Carry my seat to another device" onPress={() => setCarrying(true)} />
      )}
    </Dialog>
  );
}

export function RoomScreen({ room }: { readonly room: string }): JSX.Element {
  const client = useMemo(() => new RoomClient(room), [room]);
  useLayoutEffect(() => client.open(), [client]);
  const [hasMenu, setMenu] = useState(false);
  const [view, match, trouble] = [client.view.value, client.match.value, client.trouble.value];
  const exportLog = (): Promise<void> =>
    fetchLog(room).then((log) => download([log], `room-${room.slice(0, 6)}`), notifyOfRefusal);
  // A room that is gone, or out of reach, has no log to give.
  const isKept = trouble?.kind === "illegal" || trouble?.kind === "log";
  if (!view || (view.seq >= 0 && !match))
    return <EmptyScreen title="Room" problem={trouble} onExport={isKept ? exportLog : undefined} />;
  const tools = <IconButton icon="more" label="Menu" onPress={() => setMenu(true)} />;
  const options = Object.entries(view.options).map((option) => option.join(" "));
  return (
    <>
      {match ? (
        <RoomTable client={client} view={view} match={match} tools={tools} />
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
      const isSafe =
        !visitOf(room)?.token || typeof (await unlessRefused(fetchView(room, token)))?.you === "number";
      if (SECRET.test(token) && isSafe) keepRoom(room, { token });
      redirect(`room/${room}`);
    }
    void take();
  }, []);
  return <EmptyScreen title="Room" />;
}
