import type { RoomView } from "@dicelog/api";
import { counted, type Problem, problemIn } from "@dicelog/engine/basics";
import { Avatar, seated } from "@dicelog/ui";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Trouble } from "../parts/awaited.js";
import { ownName } from "../store/preferences.js";
import type { RoomClient } from "./room-client.js";
import { Share } from "./share.js";

function JoinForm({ client }: { readonly client: RoomClient }): JSX.Element {
  const [name, setName] = useState(ownName.peek());
  const [outcome, setOutcome] = useState<Problem | "joining">();
  async function join(event: Event): Promise<void> {
    event.preventDefault();
    setOutcome("joining");
    try {
      await client.join(name.trim());
      ownName.value = name.trim();
    } catch (error) {
      setOutcome(problemIn(error));
    }
  }
  return (
    <form class="panel stack" onSubmit={join}>
      <label for="name">
        <strong>Your name</strong>
      </label>
      <div class="row copy">
        <input
          id="name"
          required
          autocomplete="nickname"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button type="submit" class="button main">
          {outcome === "joining" ? "Joining…" : "Join"}
        </button>
      </div>
      {typeof outcome === "object" && <Trouble problem={outcome} />}
    </form>
  );
}

interface LobbyProps {
  readonly client: RoomClient;
  readonly view: RoomView;
}

/** A room before its game starts. */
export function Lobby({ client, view }: LobbyProps): JSX.Element {
  const free = view.seats.filter(({ name }) => name === null).length;
  const players = seated(view.seats.map(({ name }, seat) => ({ name: name ?? `${seat + 1}` })));
  return (
    <div class="stack lobby">
      {view.you === null && <JoinForm client={client} />}
      <section class="panel stack">
        <h2 aria-live="polite">Waiting for {counted(free, "more player")}</h2>
        <ol class="stack">
          {view.seats.map(({ name, bot, away }, seat) => (
            <li key={seat} class={name === null ? "who cluster free" : "who cluster"}>
              <Avatar player={players[seat]} />
              <bdi>{name ?? "Free seat"}</bdi>
              <small>{seat === view.you ? "you" : bot ? `bot: ${bot}` : away && "away"}</small>
            </li>
          ))}
        </ol>
      </section>
      <section class="panel stack">
        <h2>Invite the others</h2>
        <Share path={`room/${view.room}`} label="The room's link" />
      </section>
    </div>
  );
}
