// A room is two files: NAME.jsonl, an ordinary log, and NAME.json, its seats. Both must open in every later version.

import { closeSync, constants, openSync } from "node:fs";
import { readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { builtInGames } from "@dicelog/api";
import { isRecord, type Problem, parseJson, parseRecording, type Recording } from "@dicelog/engine";
import { codeOf, fileProblem, LOG_EXTENSION } from "@dicelog/node";
import { isLeft } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { appendDurably, replaceDurably, syncPath } from "./durable.js";
import { reject } from "./rejection.js";

export const SEATS_EXTENSION = ".json";

export const SEATING_VERSION = 1;

const MOST_BYTES = 8 * 1024 * 1024;

/** A free seat is empty. A person's has the SHA-256 of their token. */
const Seating = t.intersection([
  t.type({
    version: t.literal(SEATING_VERSION),
    game: t.string,
    options: t.record(t.string, t.union([t.string, t.number])),
    seats: t.readonlyArray(t.partial({ name: t.string, bot: t.string, tokenHash: t.string })),
  }),
  t.partial({ rematch: t.string }),
]);

export type Seating = t.TypeOf<typeof Seating>;

/** The host is told the place of each failure, and a client only its cause. */
export class RoomFiles {
  readonly #seatsPath: string;
  readonly #logPath: string;
  #logBytes = 0;
  /** Open while moves are coming. */
  #descriptor: number | undefined;

  constructor(
    folder: string,
    readonly name: string,
    readonly warn: (problem: Problem) => void,
  ) {
    this.#seatsPath = join(folder, name + SEATS_EXTENSION);
    this.#logPath = join(folder, name + LOG_EXTENSION);
  }

  async readSeating(): Promise<Seating> {
    const bytes = (await this.#read(this.#seatsPath)) ?? reject(404, "there is no such room");
    const value = parseJson(new TextDecoder().decode(bytes));
    if (Seating.is(value)) return value;
    const isNewer = isRecord(value) && Number(value.version) > SEATING_VERSION;
    return this.damaged({
      file: this.#seatsPath,
      message: isNewer ? "its seats were stored by a newer dicelog" : "its list of seats cannot be read",
    });
  }

  /** The game, and the text that it was read from. */
  async readLog(): Promise<{ recording: Recording; text: string }> {
    const bytes = (await this.#read(this.#logPath)) ?? this.damaged({ message: "its log is missing" });
    const recording = parseRecording(bytes, builtInGames, 1);
    if (isLeft(recording)) this.damaged(recording.left);
    if (!isLeft(parseRecording(bytes, builtInGames, 2)))
      this.damaged({ message: "its log holds more than one game" });
    // A server that was killed may have left its last write in memory only.
    await syncPath(this.#logPath);
    this.#logBytes = bytes.length;
    return { recording: recording.right, text: bytes.toString() };
  }

  damaged({ file = this.#logPath, line, message }: Omit<Problem, "kind">): never {
    this.warn({ kind: "log", file, line, message: `this room is damaged: ${message}` });
    return reject(
      500,
      `this room is damaged, and only its host can mend it: ${line ? `at line ${line} of its log, ` : ""}${message}`,
    );
  }

  writeSeating(seating: Seating): Promise<void> {
    return this.#write(this.#seatsPath, () =>
      replaceDurably(this.#seatsPath, `${JSON.stringify(seating)}\n`),
    );
  }

  async writeLog(text: string): Promise<void> {
    await this.#write(this.#logPath, () => replaceDurably(this.#logPath, text));
    this.#logBytes = Buffer.byteLength(text);
  }

  async removeLog(): Promise<void> {
    await rm(this.#logPath, { force: true }).catch(() => {});
  }

  /** Gives false if the log is no longer as it was left. */
  async append(text: string): Promise<boolean> {
    const bytes = Buffer.from(text);
    const isAppended = await this.#write(this.#logPath, () => {
      this.#descriptor ??= openSync(this.#logPath, constants.O_WRONLY | constants.O_APPEND);
      return appendDurably(this.#logPath, this.#descriptor, this.#logBytes, bytes);
    });
    if (isAppended) this.#logBytes += bytes.length;
    else this.closeLog();
    return isAppended;
  }

  closeLog(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  async #read(path: string): Promise<Buffer | undefined> {
    try {
      const stats = await stat(path);
      if (!stats.isFile() || stats.size > MOST_BYTES) throw new Error("it is not a room's file");
      return await readFile(path);
    } catch (error) {
      return codeOf(error) === "ENOENT" ? undefined : this.damaged(fileProblem(path, "read it", error));
    }
  }

  async #write<A>(path: string, act: () => Promise<A>): Promise<A> {
    try {
      return await act();
    } catch (error) {
      const problem = fileProblem(path, "write to the server's disk", error);
      this.warn(problem);
      return reject(
        ["ENOSPC", "EDQUOT", "EFBIG"].includes(codeOf(error)) ? 507 : 500,
        `${problem.message}. Nothing has changed`,
      );
    }
  }
}
