import { hash, randomBytes } from "node:crypto";
import type { ServerResponse } from "node:http";
import { playerKey } from "@dicelog/analysis";
import type { RoomView } from "@dicelog/api";
import { groupDigits, quote, rotated, sentence } from "@dicelog/engine/basics";
import { type GameStarted, headerFor } from "@dicelog/engine/game";
import type { Limits } from "./limits.js";
import { isPlugins, type Referee, type Referees } from "./referee.js";
import { reject } from "./rejection.js";
import type { RoomFiles, Seating } from "./room-files.js";
import { Stream } from "./stream.js";

export function freshSecret(): string {
  return randomBytes(16).toString("hex");
}

function hashOf(token: string): string {
  return hash("sha256", token);
}

/** Nothing while a seat is free. */
function headerOf({ game, options, seats }: Seating): GameStarted | undefined {
  const players = seats.flatMap(({ name, bot }) =>
    name === undefined ? [] : [{ name, ...(bot !== undefined && { bot }) }],
  );
  return players.length < seats.length
    ? undefined
    : headerFor({ name: game }, options, players, { source: "script" });
}

/** A log, its seats and its readers. Changes take turns, and each is on disk before anyone can see it. */
export class Room {
  /** When it was last asked for. */
  usedAt = performance.now();
  readonly #readAt = performance.now();
  #isAbandoned = false;
  readonly streams = new Set<Stream>();
  /** Counted, since every reader is told who is away, and there may be thousands. */
  readonly #streamsOfSeat = new Map<number | undefined, number>();
  #seating: Seating;
  /** Absent until the game starts. */
  #referee: Referee | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  private constructor(
    readonly files: RoomFiles,
    readonly referees: Referees,
    readonly limits: Limits,
    seating: Seating,
  ) {
    this.#seating = seating;
  }

  static async create(files: RoomFiles, referees: Referees, limits: Limits, seating: Seating): Promise<Room> {
    const room = new Room(files, referees, limits, seating);
    await room.#seat(seating);
    return room;
  }

  static async load(files: RoomFiles, referees: Referees, limits: Limits): Promise<Room> {
    const room = new Room(files, referees, limits, await files.readSeating());
    const header = headerOf(room.#seating);
    room.#referee = header && (await referees.load(files, header));
    return room;
  }

  /** Whether it must be read again: its files or its rules have changed, or what halted it may have passed. */
  get isStale(): boolean {
    return (
      this.#isAbandoned ||
      (this.#referee?.halted !== undefined && performance.now() - this.#readAt > this.limits.sweepMs)
    );
  }

  /** For when the plugins have been edited. Its readers come back by themselves. */
  noteNewRules(): void {
    if (isPlugins(this.#seating.game)) this.#queue = this.#queue.then(() => this.#abandon());
  }

  /** The log, without its line endings. */
  get lines(): readonly string[] {
    return this.#referee?.log.lines ?? [];
  }

  async close(): Promise<void> {
    await this.#queue;
    this.#referee?.log.close();
  }

  /** Looks after its readers, and says whether it has been idle for long enough to leave memory. */
  sweep(): boolean {
    for (const stream of this.streams) stream.sweep(this.limits.slowReaderMs);
    if (this.#waiting > 0) return false;
    this.#referee?.log.close();
    return this.streams.size === 0 && performance.now() - this.usedAt > this.limits.idleRoomMs;
  }

  seatOf(token: string | undefined): number | undefined {
    const given = token && hashOf(token);
    const seat = given ? this.#seating.seats.findIndex(({ tokenHash }) => tokenHash === given) : -1;
    return seat < 0 ? undefined : seat;
  }

  viewFor(you: number | undefined): RoomView {
    const { game, options, seats, rematch = null } = this.#seating;
    const { turn = null, halted } = this.#referee ?? {};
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
      turn,
      finished: this.#isOver,
      you: you ?? null,
      rematch,
      ...(halted !== undefined && { halted: sentence(halted) }),
    };
  }

  follow(response: ServerResponse, seat: number | undefined, lastSeen: number): void {
    this.#checkNotHalted();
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
      const referee = this.#referee ?? reject(409, "the game has not started, since a seat is still free");
      const { turn, log } = referee;
      const events = log.lines.length;
      this.#checkNotHalted();
      if (seq !== events - 1) reject(409, `the last event is seq ${events - 1}, not ${seq}`);
      if (turn === null) reject(403, "the game is over, so it is nobody's turn");
      if (turn !== seat)
        reject(403, `it is not your turn, but that of ${quote(this.#seating.seats[turn]?.name ?? "")}`);
      if (events >= this.limits.eventsInRoom)
        reject(
          429,
          `this game has reached a room's limit of ${groupDigits(this.limits.eventsInRoom)} events`,
        );
      if (!(await referee.playOn(text))) this.#rejectAsChanged();
      this.#tell(this.#isOver);
      return log.read(events);
    });
  }

  /** The same players with the same tokens, and the next of them going first. There is only ever one. */
  rematch(create: (seating: Seating) => Promise<string>): Promise<string> {
    return this.#inTurn(async () => {
      const { rematch, ...seating } = this.#seating;
      if (rematch) return rematch;
      if (!this.#isOver) reject(409, "this game is not over yet");
      const next = await create({ ...seating, seats: rotated(seating.seats) });
      await this.files.writeSeating({ ...seating, rematch: next });
      this.#seating = { ...seating, rematch: next };
      this.#tell(true);
      return next;
    });
  }

  /** The seats are written last, so a game has started only once both files are on disk. */
  async #seat(seating: Seating): Promise<void> {
    const header = headerOf(seating);
    const referee = header && (await this.referees.start(this.files, header));
    try {
      await this.files.writeSeating(seating);
    } catch (error) {
      await referee?.log.remove();
      throw error;
    }
    this.#seating = seating;
    this.#referee = referee;
    this.#tell(true);
  }

  get #isOver(): boolean {
    const referee = this.#referee;
    return referee?.halted
      ? this.lines.at(-1)?.includes('"type":"GameEnded"') === true
      : referee?.turn === null;
  }

  #checkNotHalted(): void {
    if (this.#referee?.halted) reject(503, this.#referee.halted);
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

  #abandon(): void {
    this.#isAbandoned = true;
    this.#referee?.log.close();
    for (const { response } of this.streams) response.destroy();
  }

  #rejectAsChanged(): never {
    this.#abandon();
    return reject(
      503,
      "this room's log or its rules were changed on the server's disk, and it is being read again",
    );
  }

  #inTurn<A>(work: () => Promise<A>): Promise<A> {
    if (this.#waiting >= this.limits.requestsWaitingInRoom)
      reject(429, "too many requests are waiting for this room");
    this.#waiting++;
    const done = this.#queue
      .then(() => (this.#isAbandoned ? this.#rejectAsChanged() : work()))
      .finally(() => this.#waiting--);
    this.#queue = done.catch(() => {});
    return done;
  }
}
