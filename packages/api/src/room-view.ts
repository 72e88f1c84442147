// What a server and its clients must agree on. docs/rooms.md has the whole protocol.

import * as t from "io-ts";

/** The form of a room's name and of a token: at least 128 bits, in hexadecimal. */
export const SECRET = /^[\da-f]{32,64}$/;

const orNull = <A extends t.Mixed>(codec: A) => t.union([codec, t.null]);

/** A room as one client sees it. */
const Always = t.type({
  room: t.string,
  game: t.string,
  options: t.record(t.string, t.union([t.string, t.number])),
  /** A free seat has no name. */
  seats: t.readonlyArray(t.type({ name: orNull(t.string), bot: orNull(t.string), away: t.boolean })),
  /** The last event's, or -1 before the game starts. */
  seq: t.number,
  turn: orNull(t.number),
  finished: t.boolean,
  /** The seat that the client's token holds. */
  you: orNull(t.number),
  rematch: orNull(t.string),
});

/** `halted` says why a plugin's game cannot go on just now. */
export const RoomView = t.intersection([Always, t.partial({ halted: t.string })]);
export type RoomView = t.TypeOf<typeof RoomView>;
