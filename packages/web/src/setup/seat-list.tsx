import { capitalised, range } from "@dicelog/engine/basics";
import { type CatalogGame, hasDecisions, nearestSeats } from "@dicelog/engine/game";
import { botsOf } from "@dicelog/solver";
import { Avatar, IconButton, seated } from "@dicelog/ui";
import type { JSX } from "preact";
import { Button } from "../parts/button.js";
import type { SeatChoice } from "../store/preferences.js";
import { usualName } from "./new-game.js";

/** What the N in a bot's name starts as. */
const USUAL_LIMIT = "20";

function botsFor(game: CatalogGame): ReturnType<typeof botsOf> {
  return hasDecisions(game) ? botsOf(game) : [];
}

/** The name that the game lists a bot under, which has an N where the bot has a number. */
function kindOf(game: CatalogGame, bot: string): string | undefined {
  const names = botsFor(game).map(({ name }) => name);
  return names.includes(bot) ? bot : names.find((name) => name.replace("N", "") === bot.replace(/\d+/, ""));
}

/** Fits the seats to another game: as many as it allows, with its usual computer in place of any bot that it lacks. */
export function fittedTo(game: CatalogGame, seats: readonly SeatChoice[]): readonly SeatChoice[] {
  const computer = game.seating.players[0]?.bot ?? "";
  return range(nearestSeats(game, seats.length)).map((place) => {
    const seat = seats[place] ?? { name: "", bot: seats.at(-1)?.bot ?? "" };
    return seat.bot === "" || kindOf(game, seat.bot) ? seat : { ...seat, bot: computer };
  });
}

interface SeatListProps {
  readonly game: CatalogGame;
  readonly seats: readonly SeatChoice[];
  /** In a room, the first person is its maker, and the others give their own names. */
  readonly isRoom: boolean;
  readonly onChange: (seats: readonly SeatChoice[]) => void;
}

export function SeatList({ game, seats, isRoom, onChange }: SeatListProps): JSX.Element {
  const bots = botsFor(game);
  const { least, most } = game.seats;
  const players = seated(seats.map(({ name }, seat) => ({ name: name.trim() || usualName(seats, seat) })));
  const add = (): void => onChange([...seats, { name: "", bot: "" }]);
  return (
    <fieldset class="panel seats">
      <legend>Players, in order</legend>
      {seats.map(({ name, bot }, seat) => {
        const change = (changes: Partial<SeatChoice>): void =>
          onChange(seats.with(seat, { name, bot, ...changes }));
        const isMaker = isRoom && seat === seats.findIndex((one) => one.bot === "");
        const kind = kindOf(game, bot) ?? "";
        const about = bots.find((one) => one.name === kind)?.about;
        return (
          <div key={seat} class="seat cluster">
            <Avatar player={players[seat]} />
            {isRoom && bot === "" && !isMaker ? (
              <span class="open-seat">Joins by link</span>
            ) : (
              <input
                aria-label={`Name of player ${seat + 1}`}
                value={name}
                placeholder={isMaker ? "Your name" : usualName(seats, seat)}
                required={isMaker}
                autocomplete="off"
                onInput={({ currentTarget }) => change({ name: currentTarget.value })}
              />
            )}
            {bots.length > 0 && (
              <select
                aria-label={`Who plays seat ${seat + 1}`}
                value={kind}
                onChange={({ currentTarget }) =>
                  change({ bot: currentTarget.value.replace("N", USUAL_LIMIT) })
                }
              >
                <option value="">Person</option>
                <optgroup label="Bots">
                  {bots.map((one) => (
                    <option key={one.name} value={one.name}>
                      {capitalised(one.name.replaceAll("-", " "))}
                    </option>
                  ))}
                </optgroup>
              </select>
            )}
            <IconButton
              icon="close"
              label={`Remove player ${seat + 1}`}
              onPress={seats.length > least ? () => onChange(seats.toSpliced(seat, 1)) : undefined}
            />
            {about && (
              <p class="aside cluster">
                {kind !== bot && (
                  <label>
                    N{" "}
                    <input
                      type="number"
                      min={1}
                      max={1000}
                      required
                      value={/\d+/.exec(bot)?.[0] ?? ""}
                      onInput={({ currentTarget }) => change({ bot: kind.replace("N", currentTarget.value) })}
                    />
                  </label>
                )}
                <span>{capitalised(about)}.</span>
              </p>
            )}
          </div>
        );
      })}
      {seats.length < most && <Button label="Add a player" look="link" icon="add" onPress={add} />}
    </fieldset>
  );
}
