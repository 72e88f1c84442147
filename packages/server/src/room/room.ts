import type { ServerResponse } from "node:http";
import type { RoomView } from "@dicelog/api";
import { standInFor } from "@dicelog/engine";
import { groupDigits, quote } from "@dicelog/engine/basics";
import { type Reader, Stream } from "../http/stream.js";
import type { Limits } from "../limits.js";
import type { Moving, Seen } from "../referee/play-on.js";
import type { Referee, Referees } from "../referee/referee.js";
import { reject, rejectToken } from "../rejection.js";
import { Presence } from "./presence.js";
import type { RoomFiles } from "./room-files.js";
import { viewOf } from "./room-view.js";
import { headerOf, type Seating, seatOf } from "./seating.js";

export interface Surroundings {
  readonly referees: Referees;
  readonly limits: Limits;
  /** Refuses if memory has no space for the room as it now is. */
  checkSpace(room: Room): void;
  exists(name: string): boolean;
}

/** A log, its seats and its readers. Changes take turns, and each is on disk before anyone can see it. */
export class Room {
  /** When the room was last asked for. */
  usedAt = performance.now();
  readonly presence: Presence;
  /** Absent until the game starts. */
  referee: Referee | undefined;
  readonly #readAt = performance.now();
  #isAbandoned = false;
  #isClosed = false;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #hasBotsQueued = false;

  private constructor(
    readonly files: RoomFiles,
    readonly around: Surroundings,
    public seating: Seating,
  ) {
    this.presence = new Presence(this, around.limits);
  }

  static async create(files: RoomFiles, around: Surroundings, seating: Seating): Promise<Room> {
    const room = new Room(files, around, seating);
    await room.#seat(seating);
    room.#queueStandIns();
    return room;
  }

  static async load(files: RoomFiles, around: Surroundings): Promise<Room> {
    const room = new Room(files, around, await files.readSeating());
    const header = headerOf(room.seating);
    room.referee = header && (await around.referees.load(files, header));
    around.checkSpace(room);
    await room.#playStandIns();
    return room;
  }

  get name(): string {
    return this.files.name;
  }

  /** The log, without its line endings. */
  get lines(): readonly string[] {
    return this.referee?.log.lines ?? [];
  }

  get isOver(): boolean {
    const { referee } = this;
    return referee?.halted
      ? this.lines.at(-1)?.includes('"type":"GameEnded"') === true
      : referee?.movers.length === 0;
  }

  /** Absent until a rematch is called, and again if that is deleted. */
  get rematch(): string | undefined {
    const { rematch } = this.seating;
    return rematch !== undefined && this.around.exists(rematch) ? rematch : undefined;
  }

  /** The seats whose moves are awaited, with people before stand-ins. */
  get awaited(): readonly number[] {
    const left = (this.referee?.movers ?? []).filter((seat) => !(seat in this.#choices));
    const people = left.filter((seat) => standInFor(this.seating, seat) === undefined);
    return people.length > 0 ? people : left;
  }

  get #choices(): Readonly<Record<string, string>> {
    const { choices } = this.seating;
    return choices?.events === this.lines.length ? choices.moves : {};
  }

  /** Present until a game with secrets is over. */
  seenBy(hash: string | undefined): Seen | undefined {
    return this.referee?.seen?.at(seatOf(this.seating, hash) ?? -1);
  }

  /** The log as this token's holder may see it. Without its rules, nothing can be said of a game with secrets but who plays. */
  linesFor(hash: string | undefined): readonly string[] {
    const isClosed = this.seating.secrets && this.referee?.halted !== undefined && !this.isOver;
    return this.seenBy(hash)?.lines ?? (isClosed ? this.lines.slice(0, 1) : this.lines);
  }

  get isAtLimit(): boolean {
    return this.lines.length >= this.around.limits.eventsInRoom;
  }

  /** Whether the room must be read again: its files or its rules have changed, or what halted it may have passed. */
  get isStale(): boolean {
    return (
      this.#isAbandoned ||
      (this.referee?.halted !== undefined && performance.now() - this.#readAt > this.around.limits.sweepMs)
    );
  }

  /** Called when the plugins have been edited. The room's readers reconnect by themselves. */
  noteNewRules(): void {
    if (!this.around.referees.builtIn(this.seating.game))
      this.#queue = this.#queue.then(() => this.#abandon());
  }

  /** Whoever runs the server may remove a room's files at any time. */
  checkFiles(): void {
    if (this.#waiting === 0 && !this.files.exist(this.referee !== undefined)) this.#abandon();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#queue;
    this.referee?.log.close();
  }

  /** Sends heartbeats and drops slow readers. Says whether the room has been idle for long enough to leave memory. */
  sweep(): boolean {
    const { presence } = this;
    const { slowReaderMs, idleRoomMs } = this.around.limits;
    if (presence.streams.size > 0) this.checkFiles();
    if (presence.findHost()) presence.tell(true);
    for (const stream of presence.streams) stream.sweep(slowReaderMs);
    if (this.#waiting > 0) return false;
    this.referee?.log.close();
    if (presence.streams.size === 0) return performance.now() - this.usedAt > idleRoomMs;
    this.#queueStandIns();
    return false;
  }

  viewFor(hash: string | undefined): RoomView {
    return viewOf(this, hash);
  }

  follow(response: ServerResponse, reader: Reader): Stream {
    if (this.#isAbandoned) this.#rejectAsChanged();
    this.#checkNotHalted();
    const stream = new Stream(this, response, reader);
    this.presence.add(stream);
    return stream;
  }

  /** Gives the lines that the move added to the log. */
  move(hash: string | undefined, seq: number, text: string): Promise<readonly string[]> {
    return this.#inTurn(async () => {
      const seat = seatOf(this.seating, hash) ?? rejectToken();
      const referee = this.referee ?? reject(409, "the game has not started, since a seat is still free");
      const [turn = null] = this.awaited;
      const events = this.lines.length;
      this.#checkNotHalted();
      if (seq !== events - 1) reject(409, `the last event is seq ${events - 1}, not ${seq}`);
      if (turn === null) reject(403, "the game is over, so it is nobody's turn");
      if (seat in this.#choices) reject(403, "you have chosen already, and the others are awaited");
      if (!referee.movers.includes(seat))
        reject(403, `it is not your turn, but that of ${quote(this.seating.seats[turn]?.name ?? "")}`);
      if (standInFor(this.seating, seat)) reject(403, "a bot is playing your seat, so take it back first");
      await this.#playOn(referee, { seat, text });
      return this.linesFor(hash).slice(events);
    });
  }

  /** Stores the seating that `change` gives, which may start the game or call on a stand-in. */
  reseat(change: (seating: Seating) => Seating | Promise<Seating>): Promise<Seating> {
    return this.#inTurn(async () => {
      const next = await change(this.seating);
      if (next !== this.seating) await this.#seat(next);
      return next;
    });
  }

  /** `allow` refuses if the caller may not remove the room. */
  remove(allow: () => void): Promise<void> {
    return this.#inTurn(async () => {
      allow();
      this.referee?.log.close();
      await this.files.remove();
      for (const stream of this.presence.streams) stream.end("event: gone\ndata: {}\n\n");
      this.#isAbandoned = true;
    });
  }

  /** The seats are written after a new log, so a game has started only once both files are on disk. */
  async #seat(seating: Seating): Promise<void> {
    const earlier = this.seating;
    const header = this.referee ? undefined : headerOf(seating);
    const begun = header && (await this.around.referees.start(this.files, header));
    try {
      await this.files.writeSeating(seating);
    } catch (error) {
      await begun?.log.remove();
      throw error;
    }
    this.seating = seating;
    this.referee ??= begun;
    try {
      const isCalled = !begun && seating.standIns !== earlier.standIns;
      if (isCalled && this.referee && this.#awaitsStandIn) await this.#playOn(this.referee);
    } catch (error) {
      if (!this.#isAbandoned) await this.files.writeSeating(earlier);
      this.seating = earlier;
      throw error;
    } finally {
      this.presence.findHost();
      this.presence.tell(true);
    }
  }

  async #playOn(referee: Referee, move?: Moving["move"]): Promise<void> {
    const { limits, checkSpace } = this.around;
    if (this.isAtLimit)
      reject(429, `this game has reached a room's limit of ${groupDigits(limits.eventsInRoom)} events`);
    checkSpace(this);
    const standingIn = this.seating.seats.map((_, seat) => standInFor(this.seating, seat));
    const wasJoint = referee.movers.length > 1;
    const { choice } =
      (await referee.playOn({ standingIn, move, choices: this.#choices })) ?? this.#rejectAsChanged();
    if (move && choice !== undefined) {
      const moves = { ...this.#choices, [move.seat]: choice };
      const seating = { ...this.seating, choices: { events: this.lines.length, moves } };
      await this.files.writeSeating(seating);
      this.seating = seating;
    }
    this.presence.tell(this.isOver || wasJoint || referee.movers.length > 1 || referee.seen !== undefined);
  }

  get #awaitsStandIn(): boolean {
    const [turn] = this.awaited;
    return turn !== undefined && standInFor(this.seating, turn) !== undefined;
  }

  /** If the stand-ins fail, the next sweep tries again. */
  async #playStandIns(): Promise<void> {
    if (!this.referee || !this.#awaitsStandIn) return;
    await this.#playOn(this.referee).then(
      () => this.#queueStandIns(),
      () => {},
    );
  }

  /** Stand-ins play about 2,000 events at a time, so that a player can still take a seat back when only bots are left. */
  #queueStandIns(): void {
    if (this.#hasBotsQueued || this.#isClosed || this.#isAbandoned || !this.#awaitsStandIn) return;
    this.#hasBotsQueued = true;
    void this.#queued(() => {
      this.#hasBotsQueued = false;
      return this.#playStandIns();
    }).catch(() => {});
  }

  #checkNotHalted(): void {
    if (this.referee?.halted) reject(503, this.referee.halted);
  }

  #abandon(): void {
    this.#isAbandoned = true;
    this.referee?.log.close();
    for (const { response } of this.presence.streams) response.destroy();
  }

  #rejectAsChanged(): never {
    this.#abandon();
    this.files.checkNotGone();
    return reject(
      503,
      "this room's log or its rules were changed on the server's disk, and it is being read again",
    );
  }

  #inTurn<A>(work: () => Promise<A>): Promise<A> {
    if (this.#waiting >= this.around.limits.requestsWaitingInRoom)
      reject(429, "too many requests are waiting for this room");
    return this.#queued(async () => {
      const answer = await work();
      this.#queueStandIns();
      return answer;
    });
  }

  #queued<A>(work: () => Promise<A>): Promise<A> {
    this.#waiting++;
    const done = this.#queue
      .then(() => (this.#isAbandoned ? this.#rejectAsChanged() : work()))
      .finally(() => this.#waiting--);
    this.#queue = done.catch(() => {});
    return done;
  }
}
