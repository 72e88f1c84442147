import { unlessRefused } from "@dicelog/engine/basics";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalog } from "../catalog.js";
import { notifyOfRefusal } from "../notices.js";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { Rules } from "../parts/rules.js";
import { SoundSwitch } from "../parts/switch.js";
import { useResult, valueIn } from "../parts/use-result.js";
import type { SeatsProps } from "./prompts.js";
import { describeTally } from "./rematch.js";
import { deleteRoom, fetchView } from "./requests.js";
import { Seats } from "./seats.js";
import { Share } from "./share.js";
import { NotificationOffer } from "./turn-alert.js";
import { visitOf } from "./visited.js";

/** What a token holds in a room, in a word, if it holds anything. */
export async function holderOf(room: string, token: string): Promise<string | undefined> {
  const view = await fetchView(room, token);
  return view.seats[view.you ?? -1]?.name ?? (view.hosting && "the host");
}

export function RoomMenu({ onClose, ...props }: SeatsProps & { readonly onClose: () => void }): JSX.Element {
  const { client, view } = props;
  const { room } = view;
  const game = catalog.find(({ name }) => name === view.game);
  const [page, setPage] = useState<"carrying" | "deleting">();
  const { token = [], spares = [] } = visitOf(room) ?? {};
  const others = [token, spares].flat().filter((one) => one !== client.token);
  const holders = valueIn(
    useResult(() => Promise.all(others.map((one) => unlessRefused(holderOf(room, one)))), []),
  );
  function playWith(spare: string): void {
    client.playWith(spare);
    onClose();
  }
  if (page === "carrying")
    return (
      <Dialog title="Your seat" onClose={onClose}>
        <p>Open this on your other device. Whoever has it can play as you.</p>
        <Share path={`room/${room}/${client.token}`} label="Your seat's link" />
      </Dialog>
    );
  if (page === "deleting")
    return (
      <Dialog title="Delete this room?" onClose={onClose}>
        <p>It ends for everyone. Those who are here can keep the game so far.</p>
        <Button
          label="Delete it"
          look="button danger"
          onPress={() => deleteRoom(room, client.token).catch(notifyOfRefusal).then(onClose)}
        />
      </Dialog>
    );
  return (
    <Dialog title="This room" onClose={onClose}>
      {view.seq >= 0 && <Seats {...props} />}
      {view.tally && <p>{describeTally(view)}</p>}
      {others.map(
        (spare, place) =>
          holders?.[place] && (
            <Button key={spare} label={`Play as ${holders[place]}`} onPress={() => playWith(spare)} />
          ),
      )}
      <p>Anyone with this link can watch.</p>
      <Share path={`room/${room}`} label="The room's link" />
      {game && <Rules game={game} options={view.options} />}
      <SoundSwitch />
      {view.you !== null && <NotificationOffer />}
      {view.you !== null && (
        <Button label="Carry my seat to another device" onPress={() => setPage("carrying")} />
      )}
      {view.hosting && <Button label="Delete this room" look="link" onPress={() => setPage("deleting")} />}
    </Dialog>
  );
}
