import type { RoomView } from "@dicelog/api";
import { standInFor } from "@dicelog/engine";
import { capitalised, distinct, itemAt, type Problem, problemIn } from "@dicelog/engine/basics";
import { hasDecisions } from "@dicelog/engine/game";
import { botsOf } from "@dicelog/solver";
import { Avatar, IconButton, readable, seated } from "@dicelog/ui";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalog } from "../catalog.js";
import { Trouble } from "../parts/awaited.js";
import { Button } from "../parts/button.js";
import { Confirmed } from "../parts/confirmed.js";
import { Dialog } from "../parts/dialog.js";
import { ownName } from "../store/preferences.js";
import { NameField } from "./name-field.js";
import { changeSeat, type SeatChange } from "./requests.js";
import type { RoomProps } from "./room-client.js";

/** The bots whose names need no number, with the game's usual one first. */
export function botsFor(view: RoomView): readonly string[] {
  const game = catalog.find(({ name }) => name === view.game);
  if (!game || !hasDecisions(game)) return [];
  const names = botsOf(game).flatMap(({ name }) => (name.includes("N") ? [] : name));
  return distinct([game.seating.players[0]?.bot ?? [], names].flat());
}

/** A word or two to put beside a seat's name. */
export function standingOf(view: RoomView, seat: number): string | undefined {
  const { away, free, invited } = itemAt(view.seats, seat);
  if (standInFor(view, seat)) return "bot playing";
  if (seat === view.you) return "you";
  const isDeputy = view.deputy?.seat === seat && view.deputy.minutes === 0;
  return free ? "left" : invited ? "invited" : away ? "away" : isDeputy ? "host" : undefined;
}

interface SeatProps extends RoomProps {
  readonly seat: number;
  readonly onClose: () => void;
}

export function SeatDialog({ client, view, seat, onClose }: SeatProps): JSX.Element {
  const { name = null, bot = null, free, away } = view.seats[seat] ?? {};
  const bots = view.finished ? [] : botsFor(view);
  const [chosen, setChosen] = useState(bots[0] ?? "");
  const [problem, setProblem] = useState<Problem>();
  const [isMine, standIn, hasStarted] = [seat === view.you, standInFor(view, seat), view.seq >= 0];
  const send = (change: SeatChange): Promise<void> =>
    changeSeat(view.room, client.token, seat, change).then(onClose);
  const press = (change: SeatChange) => (): Promise<void> =>
    send(change).catch((error) => setProblem(problemIn(error)));
  async function rename(typed: string): Promise<void> {
    await send({ name: typed });
    if (isMine) ownName.value = typed;
  }
  return (
    <Dialog
      title={isMine ? "Your seat" : name === null ? "An empty seat" : `${name}'s seat`}
      onClose={onClose}
    >
      {name !== null && <NameField label="Name" initial={name} action="Rename" onName={rename} />}
      {standIn && (
        <Button
          label={isMine ? "Take my seat back" : "Hand the seat back"}
          look="button main"
          onPress={press({ bot: null })}
        />
      )}
      {bot === null && bots.length > 0 && (
        <div class="row copy">
          <select
            aria-label="Which bot"
            value={chosen}
            onChange={({ currentTarget }) => setChosen(currentTarget.value)}
          >
            {bots.map((one) => (
              <option key={one} value={one}>
                {capitalised(readable(one))}
              </option>
            ))}
          </select>
          <Button label="Let this bot play" onPress={press({ bot: chosen })} />
        </div>
      )}
      {name !== null && !free && (
        <Confirmed
          label={isMine ? "Give up my seat" : "Free the seat"}
          warning={`${isMine || away || bot !== null ? "" : `${name} is here now. `}The next to join takes the seat${hasStarted ? ", with its name and its score" : ""}.`}
          answer={isMine ? "Give it up" : "Free it"}
          onConfirm={press({ free: true })}
        />
      )}
      {problem && <Trouble problem={problem} />}
    </Dialog>
  );
}

/** Everyone's seat, with buttons for the changes that this device is allowed. */
export function Seats({
  view,
  onPick,
}: Pick<RoomProps, "view"> & { readonly onPick: (seat: number) => void }): JSX.Element {
  const players = seated(view.seats.map(({ name }, seat) => ({ name: name ?? `${seat + 1}` })));
  return (
    <ol class="stack room-seats">
      {view.seats.map(({ name, bot }, seat) => {
        const isBotsOwn = bot !== null && !standInFor(view, seat);
        return (
          <li key={seat} class={name === null ? "who cluster free" : "who cluster"}>
            <Avatar player={players[seat]} />
            <bdi>{name ?? "Free seat"}</bdi>
            <small>{isBotsOwn ? `bot: ${bot}` : standingOf(view, seat)}</small>
            {(view.hosting || seat === view.you) && !(isBotsOwn && view.seq >= 0) && (
              <IconButton icon="more" label={`Change seat ${seat + 1}`} onPress={() => onPick(seat)} />
            )}
          </li>
        );
      })}
    </ol>
  );
}
