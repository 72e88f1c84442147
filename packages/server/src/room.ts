import { hash, randomBytes } from "node:crypto";
import type { ServerResponse } from "node:http";
import { playerKey } from "@dicelog/analysis";
import { builtInGames, type RoomView } from "@dicelog/api";
import { freshDice, handle, Match, parseLegalMove, play } from "@dicelog/engine";
import { groupDigits, quote, rotated } from "@dicelog/engine/basics";
import { findGame, headerFor, linesOf, type Move } from "@dicelog/engine/game";
import type { Bots } from "./bots.js";
import type { Limits } from "./limits.js";
import { orReject, reject, rejectRefusal } from "./rejection.js";
import type { RoomFiles, Seating } from "./room-files.js";
import { RoomLog } from "./room-log.js";
import { Stream } from "./stream.js";

export function freshSecret(): string {
  return randomBytes(16).toString("hex");
}

function hashOf(token: string): string {
  return hash("sha256", token);
}

/** Nothing while a seat is free. */
function openingOf(files: RoomFiles, { game: name, options, seats }: Seating): Match | undefined {
  const game = files.orDamaged(() => findGame(builtInGames, name));
  const players = seats.flatMap(({ name, bot }) =>
    name === undefined ? [] : [{ name, ...(bot !== undefined && { bot }) }],
  );
  return players.length < seats.length
    ? undefined
    : Match.start(game, headerFor(game, options, players, { source: "script" }));
}

/** A log, its seats and its readers. Changes take turns, and each is on disk before anyone can see it. */
export class Room {
  /** When it was last asked for. */
  usedAt = performance.now();
  /** Set once its files have been changed by something else, so that it must be read again. */
  isStale = false;
  readonly streams = new Set<Stream>();
  /** Counted, since every reader is told who is away, and there may be thousands. */
  readonly #streamsOfSeat = new Map<number | undefined, number>();
  #seating: Seating;
  #log: RoomLog;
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
    this.#log = new RoomLog(files);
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
    const match = await files.readGame(opening.header);
    room.#log = new RoomLog(files, linesOf(match.eventsFrom(0).slice(0, match.logged)));
    room.#match = await room.#playOn(room.#log, match).finally(() => room.#log.close());
    return room;
  }

  /** The log, without its line endings. */
  get lines(): readonly string[] {
    return this.#log.lines;
  }

  async close(): Promise<void> {
    await this.#queue;
    this.#log.close();
  }

  /** Looks after its readers, and says whether it has been idle for long enough to leave memory. */
  sweep(): boolean {
    for (const stream of this.streams) stream.sweep(this.limits.slowReaderMs);
    if (this.#waiting > 0) return false;
    this.#log.close();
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
      seq: (match?.seq ?? 0) - 1,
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
      if (seq !== match.seq - 1) reject(409, `the last event is seq ${match.seq - 1}, not ${seq}`);
      if (match.state.awaits !== "move") reject(403, "the game is over, so it is nobody's turn");
      if (match.seat !== seat) reject(403, `it is not your turn, but that of ${quote(match.player.name)}`);
      const move = orReject(422, () => parseLegalMove(match, text));
      if (match.seq >= this.limits.eventsInRoom)
        reject(
          429,
          `this game has reached a room's limit of ${groupDigits(this.limits.eventsInRoom)} events`,
        );
      this.#match = await this.#playOn(this.#log, match, move);
      this.#tell(this.#match.state.awaits === "nothing");
      return this.#log.read(match.seq);
    });
  }

  /** The same players with the same tokens, and the next of them going first. There is only ever one. */
  rematch(create: (seating: Seating) => Promise<string>): Promise<string> {
    return this.#inTurn(async () => {
      const { rematch, ...seating } = this.#seating;
      if (rematch) return rematch;
      if (this.#match?.state.awaits !== "nothing") reject(409, "this game is not over yet");
      const next = await create({ ...seating, seats: rotated(seating.seats) });
      await this.files.writeSeating({ ...seating, rematch: next });
      this.#seating = { ...seating, rematch: next };
      this.#tell(true);
      return next;
    });
  }

  /** The seats are written last, so a game has started only once both files are on disk. */
  async #seat(seating: Seating): Promise<void> {
    const opening = openingOf(this.files, seating);
    const log = new RoomLog(this.files);
    const match = opening && (await this.#playOn(log, opening));
    try {
      await this.files.writeSeating(seating);
    } catch (error) {
      if (match) await log.remove();
      throw error;
    }
    this.#seating = seating;
    this.#log = log;
    this.#match = match;
    this.#tell(true);
  }

  /** Stores the move, if there is one, with the dice and the bots' turns that follow. If that fails, it leaves no trace. */
  async #playOn(log: RoomLog, known: Match, move?: Move): Promise<Match> {
    const stored = await handle(log, known, async (match) => {
      const thrown = await play(
        (move ? match.apply({ kind: "move", move }) : match).with({ dice: freshDice }),
      );
      return thrown.botToMove === undefined ? thrown : this.bots.play(thrown, log);
    }).catch((error) => rejectRefusal(500, error));
    return stored?.withoutPast() ?? this.#abandon();
  }

  /** A watcher has no seat, and so is never away. */
  #isAway(seat: number | undefined): boolean {
    return seat !== undefined && !this.#streamsOfSeat.get(seat);
  }

  #count(seat: number | undefined, change: number): void {
    this.#streamsOfSeat.set(seat, (this.#streamsOfSeat.get(seat) ?? 0) + change);
  }

  #tell(hasNews: boolean): void {
    for (const stream of this.streams) stream.catchUp(hasNews);
  }

  #abandon(): never {
    this.isStale = true;
    this.#log.close();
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
