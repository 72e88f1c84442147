import { capitalised, range } from "@dicelog/engine/basics";
import { type CatalogGame, hasDecisions, nearestSeats } from "@dicelog/engine/game";
import { botsOf } from "@dicelog/solver";
import { Avatar, IconButton, seated } from "@dicelog/ui";
import type { JSX } from "preact";
import { Button } from "../parts/button.js";
import type { SeatChoice } from "../store/preferences.js";
import { aboutBot, kindOf, LEVELS, USUAL_LEVEL } from "./levels.js";
import { usualName } from "./new-game.js";

/** What the N in a bot's name starts as. */
const USUAL_LIMIT = "20";

function botsFor(game: CatalogGame): ReturnType<typeof botsOf> {
  return hasDecisions(game) ? botsOf(game) : [];
}

/** Fits the seats to a game: as many as it allows, with the usual level in place of a bot that was picked for another. */
export function fittedTo(game: CatalogGame, seats: readonly SeatChoice[]): readonly SeatChoice[] {
  return range(nearestSeats(game, seats.length)).map((place) => {
    const seat = seats[place] ?? { ...seats.at(-1), name: "", bot: seats.at(-1)?.bot ?? "" };
    if (!hasDecisions(game)) return { ...seat, bot: "" };
    const fits = seat.bot === "" || seat.bot in LEVELS || (seat.game === game.name && kindOf(game, seat.bot));
    return fits ? seat : { name: seat.name, bot: USUAL_LEVEL };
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
          onChange(seats.with(seat, { name, bot, game: game.name, ...changes }));
        const isMaker = isRoom && seat === seats.findIndex((one) => one.bot === "");
        const kind = bot in LEVELS ? bot : (kindOf(game, bot) ?? "");
        const about = aboutBot(game, bot);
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
                {Object.entries(LEVELS).map(([level, label]) => (
                  <option key={level} value={level}>
                    {label}
                  </option>
                ))}
                <optgroup label="Bots by name">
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
