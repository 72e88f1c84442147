import type { IncomingMessage } from "node:http";
import { type CatalogGame, seatPlayers } from "@dicelog/analysis";
import { builtInGames } from "@dicelog/api";
import { isRecord, parseJson, quote } from "@dicelog/engine/basics";
import {
  AnObject,
  decodeExactly,
  field,
  findGame,
  type Options,
  type Player,
  parseOptions,
  parseSeat,
  type Seat,
} from "@dicelog/engine/game";
import * as t from "io-ts";
import { orReject, reject } from "./rejection.js";

/** Hono's bodyLimit builds a whole web Request for each move, which this avoids. */
function bytesOf(incoming: IncomingMessage, limit: number): Promise<Buffer | undefined> {
  if (Number(incoming.headers["content-length"]) > limit) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let length = 0;
    incoming.on("data", (chunk: Buffer) => {
      length += chunk.length;
      if (length > limit) resolve(undefined);
      else chunks.push(chunk);
    });
    incoming.on("end", () => resolve(Buffer.concat(chunks))).on("error", () => resolve(Buffer.alloc(0)));
  });
}

export async function bodyOf<Props extends t.Props>(
  incoming: IncomingMessage,
  limit: number,
  codec: t.TypeC<Props>,
): Promise<t.TypeOf<t.TypeC<Props>>> {
  const bytes =
    (await bytesOf(incoming, limit)) ?? reject(413, `the request is larger than the limit of ${limit} bytes`);
  const value = parseJson(bytes.toString().trim());
  if (!isRecord(value))
    reject(400, `the request must be one JSON object, with ${Object.keys(codec.props).join(", ")}`);
  return orReject(400, () => decodeExactly(codec, value, "the request"));
}

export const RoomRequest = t.type({
  game: field.text,
  options: t.union([AnObject, t.undefined, t.null]),
  seats: field.listOf(field.text),
});

export const JoinRequest = t.type({ name: field.text, token: t.union([field.text, t.undefined]) });

/** Before the first event, the last one seen is -1. */
export const MoveRequest = t.type({ seq: t.union([field.count, t.literal(-1)]), move: field.text });

export interface RoomPlan {
  readonly game: CatalogGame;
  readonly options: Options;
  /** A person's seat is empty. */
  readonly seats: readonly (Player | undefined)[];
}

/** Only built-in games and bots are ever looked up, so no request can run a command or load a plugin. */
export function planFor(request: t.TypeOf<typeof RoomRequest>): RoomPlan {
  const game = findGame(builtInGames, request.game);
  const options = parseOptions(game, request.options ?? {});
  const seats = request.seats.map((text, place): Seat => {
    const seat = parseSeat(text);
    if (seat.bot !== undefined) return seat;
    // The stand-in's name is one that no bot can have, since those are trimmed.
    return seat.name.toLowerCase() === "person"
      ? { name: ` ${place}` }
      : reject(400, `a seat is "person" or "bot:NAME", not ${quote(text)}`);
  });
  const players = seatPlayers(game, seats);
  if (players.every(({ bot }) => bot !== undefined))
    reject(400, "a room needs a seat for at least one person");
  return { game, options, seats: players.map((player) => (player.bot === undefined ? undefined : player)) };
}
