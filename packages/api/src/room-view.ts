// What a server and its clients must agree on. docs/rooms.md has the whole protocol.

import { StandIns } from "@dicelog/engine";
import { refinement, type Step } from "@dicelog/engine/game";
import * as t from "io-ts";

/** The form of a room's name and of a token: at least 128 bits, in hexadecimal. */
export const SECRET = /^[\da-f]{32,64}$/;

const orNull = <A extends t.Mixed>(codec: A) => t.union([codec, t.null]);

const SeatView = t.intersection([
  /** An empty seat has no name. `bot` is a bot's own seat, or a person's that it plays just now. */
  t.type({ name: orNull(t.string), bot: orNull(t.string), away: t.boolean }),
  t.partial({
    /** The seat has been given up in mid-game, and goes to the next person to join. */
    free: t.literal(true),
    /** The seat's player has yet to come to this rematch. */
    invited: t.literal(true),
    /** Someone with no seat says that this one is theirs. */
    claimed: t.literal(true),
  }),
]);

/** A room as one client sees it. */
const Always = t.type({
  room: t.string,
  game: t.string,
  options: t.record(t.string, t.union([t.string, t.number])),
  seats: t.readonlyArray(SeatView),
  /** The last event's, or -1 before the game starts. */
  seq: t.number,
  turn: orNull(t.number),
  finished: t.boolean,
  /** The seat that the client's token holds. */
  you: orNull(t.number),
  rematch: orNull(t.string),
});

/** A room's game has the same id on every device. The id is too little of the room's name to open the room. */
export function gameIdOf(room: string): string {
  return room.slice(0, 16);
}

/** An unfinished game with secrets, as one viewer may see it. Its log cannot be replayed, so the app is given its last steps. */
export interface SecretView {
  readonly position: unknown;
  readonly moves: readonly string[];
  /** How many steps there have been. */
  readonly size: number;
  readonly steps: readonly Omit<Step, "before">[];
}

const Outline = t.type({ moves: t.array(t.string), size: t.number, steps: t.array(t.UnknownRecord) });
const SecretView = refinement("a seat's view", (view): view is SecretView => Outline.is(view));

export const RoomView = t.intersection([
  Always,
  t.partial({
    /** Why a plugin's game cannot go on just now. */
    halted: t.string,
    /** The client's token has the host's powers. */
    hosting: t.literal(true),
    standIns: StandIns,
    /** The seats that may move now. A server always gives it, but a browser may have stored a view without. */
    awaited: t.readonlyArray(t.number),
    view: SecretView,
    /** While the host is away: the seat that takes over, and in how many minutes, which is 0 once it has. */
    deputy: t.type({ seat: t.number, minutes: t.number }),
    /** In a rematch, each seat's wins so far. */
    tally: t.readonlyArray(t.number),
  }),
]);
export type RoomView = t.TypeOf<typeof RoomView>;
