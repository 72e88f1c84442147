// A room's two files, its log and its seats. Both must open in every later version.

import { existsSync } from "node:fs";
import { readFile, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { builtInGames } from "@dicelog/api";
import { GamePicker, type Match, matchOf, TextStream } from "@dicelog/engine";
import { isRecord, type Problem, parseJson, problemIn, sameValue } from "@dicelog/engine/basics";
import { formatLog, type GameStarted, joinLines } from "@dicelog/engine/game";
import { codeOf, fileProblem, LOG_EXTENSION, replaceFile, SEATS_EXTENSION, syncPath } from "@dicelog/node";
import { reject } from "../rejection.js";
import { SEATING_VERSION, Seating } from "./seating.js";

/** The seats file is renamed to end in this first, so that a crash during removal cannot leave half a room. */
export const REMOVED_EXTENSION = ".removed";

const OWNER_ONLY = 0o600;

/** Larger than a log at the limit of events, so a larger file is not a room's. */
const MOST_BYTES = 256 * 1024 * 1024;

/** The terminal is told the place of each failure, and a client only its cause. */
export class RoomFiles {
  readonly #seatsPath: string;
  readonly #removedPath: string;
  readonly logPath: string;

  constructor(
    folder: string,
    readonly name: string,
    readonly warn: (problem: Problem) => void,
  ) {
    this.#seatsPath = join(folder, name + SEATS_EXTENSION);
    this.#removedPath = join(folder, name + REMOVED_EXTENSION);
    this.logPath = join(folder, name + LOG_EXTENSION);
  }

  exist(hasLog: boolean): boolean {
    return existsSync(this.#seatsPath) && (!hasLog || existsSync(this.logPath));
  }

  checkNotGone(): void {
    const isRemoved = existsSync(this.#removedPath) || ![this.#seatsPath, this.logPath].some(existsSync);
    if (isRemoved) reject(404, "there is no such room");
  }

  async remove(): Promise<void> {
    try {
      if (existsSync(this.#seatsPath)) await rename(this.#seatsPath, this.#removedPath);
      await syncPath(dirname(this.logPath));
      for (const path of [this.logPath, this.#removedPath]) await rm(path, { force: true });
    } catch (error) {
      this.unwritable(this.#seatsPath, error);
    }
  }

  async readSeating(): Promise<Seating> {
    const bytes = await this.#read(this.#seatsPath);
    if (!bytes) this.checkNotGone();
    if (!bytes) this.damaged({ file: this.#seatsPath, message: "its list of seats is missing" });
    const value = parseJson(new TextDecoder().decode(bytes));
    if (Seating.is(value)) return value;
    const isNewer = isRecord(value) && Number(value.version) > SEATING_VERSION;
    return this.damaged({
      file: this.#seatsPath,
      message: isNewer ? "its seats were stored by a newer dicelog" : "its list of seats cannot be read",
    });
  }

  /** The game in the log, which must be this one. A log that was cut short or saved in another form is written anew. */
  async readGame(header: GameStarted): Promise<Match> {
    const bytes = await this.#readLog();
    const reader = new GamePicker(builtInGames, 1);
    const summary = this.orDamaged(() => {
      reader.push(bytes);
      return reader.end();
    });
    if (summary.games > 1) this.damaged({ message: "its log holds more than one game" });
    const match = matchOf(reader.pick(summary), true);
    this.#checkHeader(match.header, header);
    await this.#mend(bytes, formatLog(match.eventsFrom(0).slice(0, match.logged)));
    return match;
  }

  /** `readGame` with no rules to check by. Gives the log's whole lines, and a way to write it anew once they have been checked. */
  async readLines(header: GameStarted): Promise<{ lines: string[]; mend: () => Promise<void> }> {
    const bytes = await this.#readLog();
    const texts = new TextStream().push(bytes).split("\n");
    const lines = texts.flatMap((text, place) => {
      const event = parseJson(text);
      return event ? JSON.stringify(event) : text.trim() === "" || place === texts.length - 1 ? [] : text;
    });
    this.#checkHeader(parseJson(lines[0] ?? ""), { seq: 0, ...header });
    return { lines, mend: () => this.#mend(bytes, joinLines(lines)) };
  }

  async #readLog(): Promise<Buffer> {
    return (await this.#read(this.logPath)) ?? this.damaged({ message: "its log is missing" });
  }

  #checkHeader(found: unknown, expected: unknown): void {
    if (!sameValue(found, expected))
      this.damaged({ line: 1, message: "this is not the game that the room's seats are for" });
  }

  #mend(bytes: Buffer, clean: string): Promise<void> {
    // A server that was killed may have left its last write in memory only.
    return clean === bytes.toString() ? syncPath(this.logPath) : this.replace(this.logPath, clean);
  }

  orDamaged<A>(act: () => A): A {
    try {
      return act();
    } catch (error) {
      return this.damaged(problemIn(error));
    }
  }

  damaged({ file = this.logPath, line, message }: Omit<Problem, "kind">): never {
    this.warn({ kind: "log", file, line, message: `this room is damaged: ${message}` });
    return reject(
      500,
      `this room is damaged, and only its host can mend it: ${line ? `at line ${line} of its log, ` : ""}${message}`,
    );
  }

  writeSeating(seating: Seating): Promise<void> {
    return this.replace(this.#seatsPath, `${JSON.stringify(seating)}\n`);
  }

  replace(path: string, content: string | Uint8Array): Promise<void> {
    return replaceFile(path, content, OWNER_ONLY).catch((error) => this.unwritable(path, error));
  }

  unwritable(path: string, error: unknown): never {
    const problem = fileProblem(path, "write to the server's disk", error);
    this.warn(problem);
    const isFull = ["ENOSPC", "EDQUOT", "EFBIG"].includes(codeOf(error));
    return reject(isFull ? 507 : 500, `${problem.message}. Nothing has changed`);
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
}
