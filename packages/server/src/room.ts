import { hash, randomBytes } from "node:crypto";
import type { ServerResponse } from "node:http";
import { playerKey } from "@dicelog/analysis";
import { builtInGames, type RoomView } from "@dicelog/api";
import { findGame, groupDigits, headerFor, Match, parseLegalMove, quote, sameValue } from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import type { Bots } from "./bots.js";
import type { Limits } from "./limits.js";
import { orReject, reject } from "./rejection.js";
import type { RoomFiles, Seating } from "./room-files.js";
import { playedOn, type RoomGame, recorded, textOf } from "./room-game.js";
import { Stream } from "./stream.js";

export function freshSecret(): string {
  return randomBytes(16).toString("hex");
}

function hashOf(token: string): string {
  return hash("sha256", token);
}

/** Nothing while a seat is free. */
function openingOf(files: RoomFiles, { game: name, options, seats }: Seating): Match | undefined {
  const game = findGame(builtInGames, name);
  if (isLeft(game)) files.damaged(game.left);
  const players = seats.flatMap(({ name, bot }) =>
    name === undefined ? [] : [{ name, ...(bot !== undefined && { bot }) }],
  );
  return players.length < seats.length
    ? undefined
    : new Match(game.right, headerFor(game.right, options, players, { source: "script" }));
}

/** A log, its seats and its readers. Changes take turns, and each is on disk before anyone can see it. */
export class Room {
  /** When it was last asked for. */
  usedAt = performance.now();
  /** Set once its files have been changed by something else, so that it must be read again. */
  isStale = false;
  /** The log, without its line endings. */
  readonly lines: string[] = [];
  readonly streams = new Set<Stream>();
  /** Counted, since every reader is told who is away, and there may be thousands. */
  readonly #streamsOfSeat = new Map<number | undefined, number>();
  #seating: Seating;
  #match: Match | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  private constructor(
    readonly files: RoomFiles,
    readonly bots: Bots,
    readonly limits: Limits,
    seating: Seating,
  ) {
    this.#seating = seating;
  }

  static async create(files: RoomFiles, bots: Bots, limits: Limits, seating: Seating): Promise<Room> {
    const room = new Room(files, bots, limits, seating);
    await room.#seat(seating);
    return room;
  }

  /** A crash may have cut the log anywhere in its last write, which nobody was told of. It is played on from there. */
  static async load(files: RoomFiles, bots: Bots, limits: Limits): Promise<Room> {
    const room = new Room(files, bots, limits, await files.readSeating());
    const opening = openingOf(files, room.#seating);
    if (!opening) return room;
    const { recording, text } = await files.readLog();
    if (!sameValue(recording.header, opening.header))
      files.damaged({ line: 1, message: "this is not the game that the room's seats are for" });
    const stored = recorded(recording);
    for (const part of [stored, await playedOn(stored, bots)]) room.#take(part);
    if (textOf(room.lines) !== text) await files.writeLog(textOf(room.lines));
    return room;
  }

  async close(): Promise<void> {
    await this.#queue;
    this.files.closeLog();
  }

  /** Looks after its readers, and says whether it has been idle for long enough to leave memory. */
  sweep(): boolean {
    for (const stream of this.streams) stream.sweep(this.limits.slowReaderMs);
    if (this.#waiting > 0) return false;
    this.files.closeLog();
    return this.streams.size === 0 && performance.now() - this.usedAt > this.limits.idleRoomMs;
  }

  seatOf(token: string | undefined): number | undefined {
    const given = token && hashOf(token);
    const seat = given ? this.#seating.seats.findIndex(({ tokenHash }) => tokenHash === given) : -1;
    return seat < 0 ? undefined : seat;
  }

  viewFor(you: number | undefined): RoomView {
    const { game, options, seats, rematch = null } = this.#seating;
    const match = this.#match;
    return {
      room: this.files.name,
      game,
      options,
      seats: seats.map(({ name = null, bot = null, tokenHash }, seat) => ({
        name,
        bot,
        away: tokenHash !== undefined && this.#isAway(seat),
      })),
      seq: this.lines.length - 1,
      turn: match?.state.awaits === "move" ? match.seat : null,
      finished: match?.state.awaits === "nothing",
      you: you ?? null,
      rematch,
    };
  }

  follow(response: ServerResponse, seat: number | undefined, lastSeen: number): void {
    const stream = new Stream(this, response, seat, lastSeen);
    const arrives = this.#isAway(seat);
    this.streams.add(stream);
    this.#count(seat, 1);
    response.on("close", () => {
      this.streams.delete(stream);
      this.#count(seat, -1);
      if (this.#isAway(seat)) this.#tell(true);
    });
    if (arrives) this.#tell(true);
    else stream.catchUp();
  }

  /** Joining again with the same token gives the same seat. */
  join(name: string, token: string): Promise<number> {
    return this.#inTurn(async () => {
      const { seats } = this.#seating;
      const held = this.seatOf(token);
      if (held !== undefined) return held;
      const seat = seats.findIndex((one) => one.name === undefined);
      if (seat < 0) reject(409, "this room is full, but you can watch");
      if (seats.some((one) => one.name !== undefined && playerKey(one.name) === playerKey(name)))
        reject(409, `the name ${quote(name)} is taken`);
      await this.#seat({ ...this.#seating, seats: seats.with(seat, { name, tokenHash: hashOf(token) }) });
      return seat;
    });
  }

  /** Gives the lines that it added. */
  move(seat: number, seq: number, text: string): Promise<readonly string[]> {
    return this.#inTurn(async () => {
      const match = this.#match ?? reject(409, "the game has not started, since a seat is still free");
      const { lines } = this;
      if (seq !== lines.length - 1) reject(409, `the last event is seq ${lines.length - 1}, not ${seq}`);
      if (match.state.awaits !== "move") reject(403, "the game is over, so it is nobody's turn");
      if (match.seat !== seat) reject(403, `it is not your turn, but that of ${quote(match.player.name)}`);
      const move = orReject(422, parseLegalMove(match, text));
      if (lines.length >= this.limits.eventsInRoom)
        reject(
          429,
          `this game has reached a room's limit of ${groupDigits(this.limits.eventsInRoom)} events`,
        );
      const added = await playedOn({ match, lines }, this.bots, { kind: "move", move });
      if (!(await this.files.append(textOf(added.lines)))) this.#abandon();
      this.#take(added);
      this.#tell(added.match.state.awaits === "nothing");
      return added.lines;
    });
  }

  /** The same players with the same tokens, and the next of them going first. There is only ever one. */
  rematch(create: (seating: Seating) => Promise<string>): Promise<string> {
    return this.#inTurn(async () => {
      const { rematch, ...seating } = this.#seating;
      if (rematch) return rematch;
      if (this.#match?.state.awaits !== "nothing") reject(409, "this game is not over yet");
      const next = await create({
        ...seating,
        seats: [...seating.seats.slice(1), ...seating.seats.slice(0, 1)],
      });
      await this.files.writeSeating({ ...seating, rematch: next });
      this.#seating = { ...seating, rematch: next };
      this.#tell(true);
      return next;
    });
  }

  /** The seats are written last, so a game has started only once both files are on disk. */
  async #seat(seating: Seating): Promise<void> {
    const opening = openingOf(this.files, seating);
    const game = opening && (await playedOn({ match: opening, lines: [] }, this.bots));
    if (game) await this.files.writeLog(textOf(game.lines));
    try {
      await this.files.writeSeating(seating);
    } catch (error) {
      if (game) await this.files.removeLog();
      throw error;
    }
    this.#seating = seating;
    if (game) this.#take(game);
    this.#tell(true);
  }

  /** A watcher has no seat, and so is never away. */
  #isAway(seat: number | undefined): boolean {
    return seat !== undefined && !this.#streamsOfSeat.get(seat);
  }

  #count(seat: number | undefined, change: number): void {
    this.#streamsOfSeat.set(seat, (this.#streamsOfSeat.get(seat) ?? 0) + change);
  }

  #take({ match, lines }: RoomGame): void {
    this.#match = match;
    for (const line of lines) this.lines.push(line);
  }

  #tell(hasNews: boolean): void {
    for (const stream of this.streams) stream.catchUp(hasNews);
  }

  #abandon(): never {
    this.isStale = true;
    for (const { response } of this.streams) response.destroy();
    return reject(503, "this room's log was changed on the server's disk, and is being read again");
  }

  #inTurn<A>(work: () => Promise<A>): Promise<A> {
    if (this.#waiting >= this.limits.requestsWaitingInRoom)
      reject(429, "too many requests are waiting for this room");
    this.#waiting++;
    const done = this.#queue
      .then(() => (this.isStale ? this.#abandon() : work()))
      .finally(() => this.#waiting--);
    this.#queue = done.catch(() => {});
    return done;
  }
}
