import { quote, refuse } from "@dicelog/engine/basics";
import {
  AnObject,
  type CatalogGame,
  checkSeats,
  field,
  findGame,
  type Options,
  type Player,
  parseOptions,
  parseSeat,
  type Seat,
  visibleName,
} from "@dicelog/engine/game";
import { seatPlayers } from "@dicelog/solver";
import * as t from "io-ts";

export const RoomRequest = t.type({
  game: field.text,
  options: t.union([AnObject, t.undefined, t.null]),
  seats: field.listOf(field.text),
});

export type RoomRequest = t.TypeOf<typeof RoomRequest>;

export interface RoomPlan {
  readonly game: string;
  readonly options: Options;
  /** A person's seat is empty. */
  readonly seats: readonly Partial<Player>[];
  /** Stored, so that the log stays closed even while the game's plugin is absent. */
  readonly secrets?: true;
}

/** Only the host's games and their bots are ever looked up, so no request can run a command or load a plugin. */
export function planFor(request: RoomRequest, games: readonly CatalogGame[]): RoomPlan {
  const game = findGame(games, request.game);
  const options = parseOptions(game, request.options ?? {});
  const seats = request.seats.map((text, place): Seat => {
    const seat = parseSeat(text);
    if (seat.bot !== undefined) return seat;
    // The placeholder for a person starts with a space, which no bot's name can, since names are trimmed.
    return seat.name.toLowerCase() === "person"
      ? { name: ` ${place}` }
      : refuse("usage", `a seat is "person" or "bot:NAME", not ${quote(text)}`);
  });
  const players = seatPlayers(game, seats);
  checkSeats(game, players.length);
  for (const { name, bot } of players) if (bot !== undefined) visibleName(name);
  return {
    ...(game.secrets && { secrets: true }),
    game: game.name,
    options,
    seats: players.map((player) => (player.bot === undefined ? {} : player)),
  };
}
