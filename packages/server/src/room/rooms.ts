import { closeSync, constants, openSync, readdirSync, rmSync } from "node:fs";
import { extname, join, parse } from "node:path";
import { SECRET } from "@dicelog/api";
import { groupDigits, type Problem, refuse } from "@dicelog/engine/basics";
import {
  isDraft,
  LOCKING_FLAGS,
  LOG_EXTENSION,
  lockFile,
  makeFolders,
  onFile,
  PRIVATE_FOLDER,
  SEATS_EXTENSION,
  statsOf,
} from "@dicelog/node";
import type { Limits } from "../limits.js";
import type { Referees } from "../referee/referee.js";
import { reject } from "../rejection.js";
import { Room, type Surroundings } from "./room.js";
import { REMOVED_EXTENSION, RoomFiles } from "./room-files.js";
import type { Seating } from "./seating.js";
import { freshSecret } from "./secrets.js";

const DAY_MS = 24 * 60 * 60 * 1000;

interface RoomsSettings {
  readonly folder: string;
  readonly referees: Referees;
  readonly limits: Limits;
  /** Without this, a room is removed only by its host. */
  readonly keepDays?: number;
  readonly warn: (problem: Problem) => void;
}

/** The rooms of one folder. Each is read when it is asked for, and leaves memory when it is idle. */
export class Rooms {
  readonly #open = new Map<string, Room>();
  readonly #opening = new Map<string, Promise<Room>>();
  readonly #long = new Set<string>();
  readonly #around: Surroundings;
  #stored = 0;

  private constructor(
    readonly settings: RoomsSettings,
    readonly release: () => void,
  ) {
    this.#around = {
      ...settings,
      checkSpace: (room) => this.#checkSpace(room),
      exists: (name) => this.exists(name),
    };
  }

  /** Only one server may keep a folder. */
  static async keep(settings: RoomsSettings): Promise<Rooms> {
    const { folder } = settings;
    const descriptor = onFile(folder, "keep rooms there", () => {
      makeFolders(folder, PRIVATE_FOLDER);
      return openSync(join(folder, ".lock"), constants.O_CREAT | constants.O_RDWR | LOCKING_FLAGS);
    });
    const unlock = await lockFile(descriptor);
    function release(): void {
      unlock?.();
      closeSync(descriptor);
    }
    if (unlock) {
      const rooms = new Rooms(settings, release);
      // With the lock in hand, a draft can only be one that a crash left.
      for (const name of rooms.#fileNames().filter(isDraft)) rmSync(join(folder, name), { force: true });
      await rooms.tidy();
      return rooms;
    }
    release();
    return refuse(
      "file",
      "another dicelog is serving these rooms; stop it, or give this one its own with --rooms FOLDER",
      { file: folder },
    );
  }

  get inMemory(): number {
    return this.#open.size;
  }

  /** Use the room at once: one that is held across a wait may have left memory since. A move checks its own file. */
  async get(name: string, checksFiles = true): Promise<Room> {
    const known = this.#open.get(name);
    if (checksFiles) known?.checkFiles();
    if (!SECRET.test(name)) reject(404, "there is no such room");
    const room =
      known && !known.isStale
        ? known
        : await (this.#opening.get(name) ?? this.#admit(name, (files) => Room.load(files, this.#around)));
    room.usedAt = performance.now();
    return room;
  }

  async create(seating: Seating): Promise<string> {
    const { limits } = this.settings;
    if (this.#stored >= limits.roomsStored)
      reject(429, `this server holds its limit of ${groupDigits(limits.roomsStored)} rooms`);
    const name = freshSecret();
    this.#stored++;
    try {
      await this.#admit(name, (files) => Room.create(files, this.#around, seating));
    } catch (error) {
      this.#stored--;
      throw error;
    }
    return name;
  }

  exists(name: string): boolean {
    return this.#filesOf(name).exist(false);
  }

  async remove(room: Room, allow: () => void): Promise<void> {
    await room.remove(allow);
    this.#open.delete(room.name);
    this.#stored--;
    for (const { seating, presence } of this.#open.values())
      if (seating.rematch === room.name) presence.tell(true);
  }

  /** Removes the rooms that are too old, and finishes any removal that a crash cut short. */
  async tidy(): Promise<void> {
    const { folder, keepDays } = this.settings;
    const isOld = (name: string): boolean =>
      keepDays !== undefined &&
      [SEATS_EXTENSION, LOG_EXTENSION].every(
        (extension) =>
          Date.now() - Number(statsOf(join(folder, name + extension))?.mtimeMs ?? 0) > keepDays * DAY_MS,
      );
    for (const { name, ext } of this.#fileNames().map(parse)) {
      const isDue = ext === REMOVED_EXTENSION || (ext === SEATS_EXTENSION && isOld(name));
      // A failure has been reported, and the room stays.
      if (isDue && SECRET.test(name) && !this.#open.has(name) && !this.#opening.has(name))
        await this.#filesOf(name)
          .remove()
          .catch(() => {});
    }
    this.#stored = this.#fileNames().filter((name) => extname(name) === SEATS_EXTENSION).length;
  }

  /** Lets the writes under way finish, and then gives up the folder. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#opening.values());
    await Promise.all([...this.#open.values()].map((room) => room.close()));
    this.release();
  }

  noteNewRules(): void {
    for (const room of this.#open.values()) room.noteNewRules();
  }

  sweep(): void {
    for (const [name, room] of this.#open) if (room.sweep()) this.#open.delete(name);
    for (const name of this.#long)
      if (!this.#open.has(name) && !this.#opening.has(name)) this.#long.delete(name);
  }

  #fileNames(): readonly string[] {
    const { folder } = this.settings;
    return onFile(folder, "keep rooms there", () => readdirSync(folder));
  }

  #filesOf(name: string): RoomFiles {
    return new RoomFiles(this.settings.folder, name, this.settings.warn);
  }

  /** A room's whole log is in memory, so only a few may be long. */
  #checkSpace(room: Room): void {
    const { longGame, longGames } = this.settings.limits;
    if (room.lines.length <= longGame || this.#long.has(room.name)) return;
    if (this.#long.size >= longGames) reject(429, "too many very long games are in use; try again shortly");
    this.#long.add(room.name);
  }

  #admit(name: string, make: (files: RoomFiles) => Promise<Room>): Promise<Room> {
    const { limits } = this.settings;
    if (this.#open.size + this.#opening.size >= limits.roomsInMemory)
      reject(429, "too many rooms are in use; try again shortly");
    const opening = make(this.#filesOf(name))
      .then((room) => {
        this.#open.set(name, room);
        return room;
      })
      .finally(() => this.#opening.delete(name));
    this.#opening.set(name, opening);
    return opening;
  }
}
