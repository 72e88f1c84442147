import { counted, listWords } from "@dicelog/engine/basics";
import type { JSX } from "preact";
import { notifyOfRefusal } from "../notices.js";
import { Confirmed } from "../parts/confirmed.js";
import { ownName } from "../store/preferences.js";
import { NameField } from "./name-field.js";
import { Prompts, promptsFor, type SeatsProps } from "./prompts.js";
import { startRoom } from "./requests.js";
import { Seats } from "./seats.js";
import { Share } from "./share.js";
import { NotificationOffer } from "./turn-alert.js";

/** A room before its game starts. */
export function Lobby(props: SeatsProps): JSX.Element {
  const { client, view } = props;
  const empty = view.seats.filter(({ name }) => name === null).length;
  const invited = view.seats.flatMap(({ name, invited }) => (invited && name) || []);
  const awaited = listWords([...invited, ...(empty > 0 ? [counted(empty, "more player")] : [])]);
  async function join(name: string): Promise<void> {
    await client.join(name);
    ownName.value = name;
  }
  return (
    <div class="stack lobby">
      {view.you === null && empty > 0 && (
        <div class="panel">
          <NameField label="Your name" initial={ownName.peek()} action="Join" onName={join} />
        </div>
      )}
      <section class="panel stack">
        <h2 aria-live="polite">Waiting for {awaited}</h2>
        <Seats {...props} />
        <Prompts prompts={promptsFor(props)} />
        {view.you !== null && <NotificationOffer />}
        {view.hosting && (
          <Confirmed
            label={`Start without ${invited.length + empty === 1 ? (invited[0] ?? "the last player") : "them"}`}
            warning="Whoever comes later can only watch."
            answer="Start now"
            onConfirm={() => startRoom(view.room, client.token).catch(notifyOfRefusal)}
          />
        )}
      </section>
      <section class="panel stack">
        <h2>Invite the others</h2>
        <Share path={`room/${view.room}`} label="The room's link" />
      </section>
    </div>
  );
}
