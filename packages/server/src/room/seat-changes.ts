// What a host or a player may do to a room's seats.

import { visibleName } from "@dicelog/engine/game";
import type * as t from "io-ts";
import type { SeatRequest } from "../http/requests.js";
import { orReject, reject, rejectToken } from "../rejection.js";
import type { Room } from "./room.js";
import { freed, playedBy, renamed, type Seating, seatOf, started } from "./seating.js";

/** With `seat`, that seat's own token will do as well. */
export function checkHost({ presence, seating }: Room, hash: string | undefined, seat?: number): void {
  if (presence.findHost(hash)) presence.tell(true);
  if (presence.isHosting(hash)) return;
  if ((seatOf(seating, hash) ?? rejectToken()) !== seat)
    reject(403, `only the room's host${seat === undefined ? "" : ", or that seat's player,"} can do that`);
}

export function start(room: Room, hash: string | undefined): Promise<Seating> {
  return room.reseat(async (seating) => {
    checkHost(room, hash);
    const next = started(seating);
    const seats = next.seats.map(({ bot }) => (bot === undefined ? "person" : `bot:${bot}`));
    await room.around.referees.plan({ game: next.game, options: next.options, seats }, undefined, 409);
    return next;
  });
}

/** The bot's name as the game spells it. A bot that cannot play here is refused. */
async function botCalled(room: Room, typed: string): Promise<string | undefined> {
  const { game, options, seats } = room.seating;
  const wanted = seats.map(() => `bot:${typed.trim().replace(/^bot:/i, "")}`);
  return (await room.around.referees.plan({ game, options, seats: wanted })).seats[0]?.bot;
}

export function changeSeat(
  room: Room,
  hash: string | undefined,
  seat: number,
  request: t.TypeOf<typeof SeatRequest>,
): Promise<Seating> {
  const { bot, free } = request;
  if (Object.values(request).filter((value) => value !== undefined).length !== 1)
    reject(400, "the request must have just one of name, free and bot");
  const name = orReject(400, () => (request.name === undefined ? undefined : visibleName(request.name)));
  return room.reseat(async (seating) => {
    if (!(seat < seating.seats.length)) reject(404, "there is no such seat");
    checkHost(room, hash, seat);
    if (name !== undefined) return renamed(seating, seat, name);
    if (free) return freed(seating, seat);
    if (room.isOver) reject(409, "the game is over");
    return playedBy(
      seating,
      seat,
      typeof bot === "string" ? await botCalled(room, bot) : undefined,
      room.lines.length,
    );
  });
}
