import { closeSync, constants, openSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { SECRET } from "@dicelog/api";
import { groupDigits, type Problem, refuse } from "@dicelog/engine/basics";
import { LOCKING_FLAGS, lockFile, makeFolders, onFile, PRIVATE_FOLDER } from "@dicelog/node";
import type { Limits } from "./limits.js";
import type { Referees } from "./referee.js";
import { reject } from "./rejection.js";
import { freshSecret, Room } from "./room.js";
import { RoomFiles, SEATS_EXTENSION, type Seating } from "./room-files.js";

interface RoomsSettings {
  readonly folder: string;
  readonly referees: Referees;
  readonly limits: Limits;
  readonly warn: (problem: Problem) => void;
}

/** The rooms of one folder. Each is read when it is asked for, and leaves memory when it is idle. */
export class Rooms {
  readonly #open = new Map<string, Room>();
  readonly #opening = new Map<string, Promise<Room>>();
  #stored: number;

  private constructor(
    readonly settings: RoomsSettings,
    stored: number,
    readonly release: () => void,
  ) {
    this.#stored = stored;
  }

  /** Only one server may keep a folder. */
  static async keep(settings: RoomsSettings): Promise<Rooms> {
    const { folder } = settings;
    const { stored, descriptor } = onFile(folder, "keep rooms there", () => {
      makeFolders(folder, PRIVATE_FOLDER);
      const stored = readdirSync(folder).filter((name) => name.endsWith(SEATS_EXTENSION)).length;
      return {
        stored,
        descriptor: openSync(join(folder, ".lock"), constants.O_CREAT | constants.O_RDWR | LOCKING_FLAGS),
      };
    });
    const unlock = await lockFile(descriptor);
    function release(): void {
      unlock?.();
      closeSync(descriptor);
    }
    if (unlock) return new Rooms(settings, stored, release);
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

  /** Use it at once: a room that is held across a wait may have left memory since. */
  async get(name: string): Promise<Room> {
    const { referees, limits } = this.settings;
    const known = this.#open.get(name);
    if (!SECRET.test(name)) reject(404, "there is no such room");
    const room =
      known && !known.isStale
        ? known
        : await (this.#opening.get(name) ?? this.#admit(name, (files) => Room.load(files, referees, limits)));
    room.usedAt = performance.now();
    return room;
  }

  async create(seating: Seating): Promise<string> {
    const { referees, limits } = this.settings;
    if (this.#stored >= limits.roomsStored)
      reject(429, `this server holds its limit of ${groupDigits(limits.roomsStored)} rooms`);
    const name = freshSecret();
    this.#stored++;
    try {
      await this.#admit(name, (files) => Room.create(files, referees, limits, seating));
    } catch (error) {
      this.#stored--;
      throw error;
    }
    return name;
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
  }

  #admit(name: string, make: (files: RoomFiles) => Promise<Room>): Promise<Room> {
    const { folder, limits, warn } = this.settings;
    if (this.#open.size + this.#opening.size >= limits.roomsInMemory)
      reject(429, "too many rooms are in use; try again shortly");
    const opening = make(new RoomFiles(folder, name, warn))
      .then((room) => {
        this.#open.set(name, room);
        return room;
      })
      .finally(() => this.#opening.delete(name));
    this.#opening.set(name, opening);
    return opening;
  }
}
