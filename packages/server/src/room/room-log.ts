import { closeSync, constants, existsSync, fdatasync, fstatSync, openSync, truncateSync } from "node:fs";
import { rm } from "node:fs/promises";
import { promisify } from "node:util";
import type { LogStore } from "@dicelog/engine";
import { joinLines, type LogEvent, linesOf } from "@dicelog/engine/game";
import { writeAll } from "@dicelog/node";
import type { RoomFiles } from "./room-files.js";

const sync = promisify(fdatasync);

/** A room's log. A write is on disk when it returns, leaves the file as it was if it fails, and never has the main thread wait for the disk. */
export class RoomLog implements LogStore {
  #bytes: number;
  /** Open while moves are coming. */
  #descriptor: number | undefined;

  /** The file must hold just these lines. If there are none, it need not exist. */
  constructor(
    readonly files: RoomFiles,
    readonly lines: string[] = [],
  ) {
    this.#bytes = Buffer.byteLength(joinLines(lines));
  }

  read(from: number): readonly string[] {
    return this.lines.slice(from);
  }

  /** Also gives false if another program has changed the file. */
  async append(expectedSeq: number, events: readonly LogEvent[]): Promise<boolean> {
    const { files } = this;
    if (expectedSeq !== this.lines.length) return false;
    const lines = linesOf(events);
    const bytes = Buffer.from(joinLines(lines));
    if (expectedSeq === 0) await files.replace(files.logPath, bytes);
    else if (!(await this.#extend(bytes).catch((error) => files.unwritable(files.logPath, error))))
      return false;
    this.#bytes += bytes.length;
    for (const line of lines) this.lines.push(line);
    return true;
  }

  async remove(): Promise<void> {
    await rm(this.files.logPath, { force: true }).catch(() => {});
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  async #extend(bytes: Uint8Array): Promise<boolean> {
    if (this.#descriptor === undefined && !existsSync(this.files.logPath)) return false;
    this.#descriptor ??= openSync(this.files.logPath, constants.O_WRONLY | constants.O_APPEND);
    const { size, nlink } = fstatSync(this.#descriptor);
    if (size !== this.#bytes || nlink === 0) return false;
    try {
      writeAll(this.#descriptor, bytes);
      await sync(this.#descriptor);
      return true;
    } catch (error) {
      // By path, since Windows cannot truncate through a descriptor that appends.
      truncateSync(this.files.logPath, size);
      throw error;
    }
  }
}
