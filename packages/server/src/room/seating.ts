// Who sits where, and each way in which that can change. It is stored as it is, and must open in every later version.

import { type StandIn, StandIns, standInFor } from "@dicelog/engine";
import { distinct, quote, rotated } from "@dicelog/engine/basics";
import { type GameStarted, headerFor, lookAlike } from "@dicelog/engine/game";
import * as t from "io-ts";
import { reject } from "../rejection.js";

export const SEATING_VERSION = 1;

/** Few enough for the stand-ins to fit in one line of a log's label. */
const MOST_STAND_INS = 200;

/** An empty seat has nothing. A person's has the SHA-256 of their token, unless they have given it up in mid-game. */
const Seat = t.partial({
  name: t.string,
  bot: t.string,
  tokenHash: t.string,
  invited: t.literal(true),
  /** The name in the log, if it has been corrected since the start. */
  loggedName: t.string,
  /** In the games that this one is a rematch of. */
  wins: t.number,
});

export const Seating = t.intersection([
  t.type({
    version: t.literal(SEATING_VERSION),
    game: t.string,
    options: t.record(t.string, t.union([t.string, t.number])),
    seats: t.readonlyArray(Seat),
  }),
  t.partial({
    rematch: t.string,
    hostHashes: t.readonlyArray(t.string),
    standIns: StandIns,
    secrets: t.literal(true),
    /** Choices that wait for the others', by seat. They are of the step that follows this many events. */
    choices: t.type({ events: t.number, moves: t.record(t.string, t.string) }),
  }),
]);

type Seat = t.TypeOf<typeof Seat>;
export type Seating = t.TypeOf<typeof Seating>;

function isSettled(seat: Seat): seat is Seat & { readonly name: string } {
  return seat.name !== undefined && !seat.invited;
}

export function isFreed({ name, bot, tokenHash }: Seat): boolean {
  return name !== undefined && bot === undefined && tokenHash === undefined;
}

function hasStarted({ seats }: Seating): boolean {
  return seats.every(isSettled);
}

/** Gives nothing until the game starts. */
export function headerOf(seating: Seating): GameStarted | undefined {
  const { game, options, seats } = seating;
  const players = seats
    .filter(isSettled)
    .map(({ name, loggedName = name, bot }) => ({ name: loggedName, ...(bot !== undefined && { bot }) }));
  return hasStarted(seating) ? headerFor({ name: game }, options, players, { source: "script" }) : undefined;
}

/** In a room that was stored with no host, the first person is the host. */
export function hostsOf({ hostHashes, seats }: Seating): readonly string[] {
  return hostHashes ?? seats.flatMap(({ tokenHash }) => tokenHash ?? []).slice(0, 1);
}

export function seatOf({ seats }: Seating, hash: string | undefined): number | undefined {
  const seat = hash ? seats.findIndex(({ tokenHash }) => tokenHash === hash) : -1;
  return seat < 0 ? undefined : seat;
}

function withSeat(seating: Seating, place: number, seat: Seat): Seating {
  const seats = seating.seats.with(place, seat);
  if (seats.every(({ bot }) => bot !== undefined)) reject(409, "a room needs a seat for at least one person");
  return { ...seating, seats };
}

function isTaken({ seats }: Seating, name: string, but: number): boolean {
  return seats.some((one, place) => place !== but && one.name !== undefined && lookAlike(one.name, name));
}

function named(seating: Seating, place: number, seat: Seat & { readonly name: string }): Seating {
  if (isTaken(seating, seat.name, place)) reject(409, `the name ${quote(seat.name)} is taken`);
  return withSeat(seating, place, seat);
}

/** `events` is how many the log holds. With no bot, the seat is handed back. */
function withStandIn(seating: Seating, seat: number, bot: string | undefined, events: number): Seating {
  if (standInFor(seating, seat) === bot) return seating;
  const earlier = (seating.standIns ?? [])
    .map((one): StandIn => (one.seat === seat ? { to: events, ...one } : one))
    .filter(({ from, to }) => from !== to);
  if (bot !== undefined && earlier.length >= MOST_STAND_INS)
    reject(429, `bots have stood in ${MOST_STAND_INS} times in this game, which is the limit`);
  return { ...seating, standIns: bot === undefined ? earlier : [...earlier, { seat, bot, from: events }] };
}

/** An invitation is accepted. */
export function arrived(seating: Seating, hash: string | undefined): Seating {
  const place = seatOf(seating, hash) ?? -1;
  const { invited, ...seat } = seating.seats[place] ?? {};
  return invited ? withSeat(seating, place, seat) : seating;
}

/** Seats a newcomer. If several seats have been freed, the one with this name is taken. */
export function joined(seating: Seating, name: string, tokenHash: string, events: number): Seating {
  if (seatOf(seating, tokenHash) !== undefined) return arrived(seating, tokenHash);
  const open = [...seating.seats.entries()].filter(([, seat]) => seat.name === undefined || isFreed(seat));
  const [place, seat] =
    open.find(([, one]) => one.name !== undefined && lookAlike(one.name, name)) ??
    open[0] ??
    reject(409, "this room is full, but you can watch");
  if (seat.name === undefined) return named(seating, place, { name, tokenHash });
  return withStandIn(withSeat(seating, place, { ...seat, tokenHash }), place, undefined, events);
}

export function renamed(seating: Seating, place: number, name: string): Seating {
  const seat = seating.seats[place];
  if (seat?.name === undefined) reject(409, "that seat is empty");
  return named(seating, place, { ...(hasStarted(seating) && { loggedName: seat.name }), ...seat, name });
}

export function freed(seating: Seating, place: number): Seating {
  const { name, loggedName, bot } = seating.seats[place] ?? {};
  if (!hasStarted(seating)) return withStandIn(withSeat(seating, place, {}), place, undefined, 0);
  return bot === undefined
    ? withSeat(seating, place, { name, loggedName })
    : reject(409, "that seat is a bot's own");
}

/** A bot stands in for a person. Before the start, it takes an empty seat as its own. */
export function playedBy(seating: Seating, place: number, bot: string | undefined, events: number): Seating {
  const seat = seating.seats[place] ?? {};
  if (seat.name !== undefined && seat.bot === undefined)
    return withStandIn(bot ? arrived(seating, seat.tokenHash) : seating, place, bot, events);
  if (hasStarted(seating)) reject(409, "that seat is a bot's own");
  if (bot === undefined) return withSeat(seating, place, {});
  let name = bot;
  for (let repeat = 2; isTaken(seating, name, place); repeat++) name = `${bot} ${repeat}`;
  return withSeat(seating, place, { name, bot });
}

/** Starts the game with only the players who have come. */
export function started(seating: Seating): Seating {
  if (hasStarted(seating)) reject(409, "the game has started already");
  const seats = seating.seats.filter(isSettled);
  if (seats.every(({ bot }) => bot !== undefined)) reject(409, "nobody has joined yet");
  const standIns = seats.flatMap((one, seat) => {
    const bot = standInFor(seating, seating.seats.indexOf(one));
    return bot === undefined ? [] : { seat, bot, from: 0 };
  });
  return { ...seating, seats, standIns };
}

/** A rematch has the same players with the same tokens, and the next of them goes first. Its caller is a host too. */
export function rematchOf(
  seating: Seating,
  caller: string,
  isInvitation: boolean,
  tally: readonly number[],
): Seating {
  const { version, game, options, secrets } = seating;
  const seats = seating.seats.map(({ loggedName: _, ...seat }, place) => ({ ...seat, wins: tally[place] }));
  const invite = (seat: Seat): Seat =>
    isFreed(seat) ? {} : seat.tokenHash && seat.tokenHash !== caller ? { ...seat, invited: true } : seat;
  // Without an invitation nobody is asked, so whoever had left has a stand-in again.
  const standIns = rotated(seats.map((_, place) => standInFor(seating, place))).flatMap((bot, seat) =>
    bot === undefined || isInvitation ? [] : { seat, bot, from: 0 },
  );
  const hostHashes = distinct([...hostsOf(seating).slice(0, 1), caller]);
  return {
    ...(secrets && { secrets }),
    version,
    game,
    options,
    seats: rotated(isInvitation ? seats.map(invite) : seats),
    hostHashes,
    standIns,
  };
}
