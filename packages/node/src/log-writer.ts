import {
  closeSync,
  constants,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readSync,
  rmSync,
  truncateSync,
} from "node:fs";
import { dirname } from "node:path";
import {
  type Encoding,
  fail,
  formatLog,
  type LogEvent,
  type LogSummary,
  MAX_LINE_BYTES,
  type Problem,
  type Result,
} from "@dicelog/engine";
import { isLeft, left, right } from "fp-ts/lib/Either.js";
import { FileWatch } from "./file-watch.js";
import { attempt, codeOf, fileProblem } from "./files.js";
import { LOCKING_FLAGS, lockFile, type Release } from "./lock.js";
import { writeAll } from "./streams.js";

function encode(text: string, encoding: Encoding): Buffer {
  const bytes = Buffer.from(text, encoding === "utf-8" ? "utf-8" : "utf-16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

function alreadyExists(file: string): Problem {
  return {
    kind: "file",
    file,
    message: "this file already exists, and a log never overwrites one; pick another name, or resume it",
  };
}

function inUse(file: string): Problem {
  return {
    kind: "file",
    file,
    message: "another dicelog is writing this log, so it is locked; finish or quit that game first",
  };
}

/** Lets a command refuse before it asks anything. `LogWriter.create` is what makes sure. */
export function checkUnused(path: string): Result<void> {
  if (path === "" || path === "-") return fail("usage", "--log needs the name of a file");
  const stats = attempt(path, "create the log", () => lstatSync(path, { throwIfNoEntry: false }));
  if (isLeft(stats)) return stats;
  return stats.right ? left(alreadyExists(path)) : right(undefined);
}

function syncFolder(path: string): void {
  try {
    const descriptor = openSync(path, "r");
    fsyncSync(descriptor);
    closeSync(descriptor);
  } catch {
    // Windows and some file systems cannot sync a folder.
  }
}

/** The only writer of a log, until it is closed or its process dies. */
export class LogWriter {
  readonly #descriptor: number;
  readonly #release: Release;
  #watch: FileWatch;
  #isSpoilt = false;
  #encoding: Encoding = "utf-8";
  #holdsNoEvent = false;
  #unsynced = false;

  private constructor(
    readonly path: string,
    descriptor: number,
    release: Release,
  ) {
    this.#descriptor = descriptor;
    this.#release = release;
    this.#watch = new FileWatch(path, descriptor);
  }

  static async create(path: string): Promise<Result<LogWriter>> {
    const writer = await LogWriter.#open(path, "create the log", constants.O_CREAT | constants.O_EXCL);
    if (isLeft(writer)) return writer;
    writer.right.#holdsNoEvent = true;
    syncFolder(dirname(path));
    return writer;
  }

  /** Call `mend` once the log has been checked, and before appending. */
  static reopen(path: string): Promise<Result<LogWriter>> {
    return LogWriter.#open(path, "open the log for writing", 0);
  }

  static async #open(path: string, doing: string, flags: number): Promise<Result<LogWriter>> {
    let descriptor: number;
    try {
      descriptor = openSync(path, constants.O_RDWR | constants.O_APPEND | LOCKING_FLAGS | flags);
    } catch (error) {
      if (codeOf(error) === "EEXIST") return left(alreadyExists(path));
      return left(codeOf(error) === "EAGAIN" ? inUse(path) : fileProblem(path, doing, error));
    }
    const isFile = fstatSync(descriptor).isFile();
    const release = isFile ? await lockFile(descriptor) : undefined;
    if (release) return right(new LogWriter(path, descriptor, release));
    closeSync(descriptor);
    return left(isFile ? inUse(path) : fileProblem(path, doing, "it is not an ordinary file"));
  }

  /** Whether this is a new log that has not been given its first event. */
  get isEmpty(): boolean {
    return this.#holdsNoEvent;
  }

  /** Whether it has found that its path no longer holds just what was written. */
  get isSpoilt(): boolean {
    return this.#isSpoilt;
  }

  /** Removes a torn last line, or ends a whole one, and goes on in the file's own encoding. */
  mend({ encoding, tornLine }: LogSummary): Result<void> {
    this.#encoding = encoding;
    return this.#whileIntact(() => {
      const newline = encode("\n", encoding);
      const endings = [newline, encode("\r", encoding)];
      const unit = newline.length;
      const { size } = fstatSync(this.#descriptor);
      const wholeUnits = size - (size % unit);
      const tail = Buffer.alloc(Math.min(wholeUnits, 2 * MAX_LINE_BYTES + 2 * unit));
      readSync(this.#descriptor, tail, 0, tail.length, wholeUnits - tail.length);

      let end = tail.length;
      const endsWith = (ending: Buffer): boolean => tail.subarray(end - unit, end).equals(ending);
      while (tornLine !== undefined && end > 0 && !endings.some(endsWith)) end -= unit;
      const kept = wholeUnits - tail.length + end;
      if (kept < size) {
        // By path, since Windows cannot truncate through a descriptor that appends.
        truncateSync(this.path, kept);
        this.#watch = new FileWatch(this.path, this.#descriptor);
      }
      if (!endsWith(newline)) this.#write(newline);
    });
  }

  record(events: readonly LogEvent[]): Result<void> {
    return this.append(encode(formatLog(events), this.#encoding));
  }

  append(bytes: Uint8Array): Result<void> {
    return this.#whileIntact(() => {
      this.#write(bytes);
      if (bytes.length > 0) this.#holdsNoEvent = false;
    });
  }

  sync(): Result<void> {
    return this.#whileIntact(() => {
      if (this.#unsynced) fsyncSync(this.#descriptor);
      this.#unsynced = false;
    });
  }

  /** A new log that never got its first event is removed: it could not be resumed. */
  close(): Result<void> {
    const synced = this.sync();
    const closed = attempt(this.path, "write the log", () => {
      closeSync(this.#descriptor);
      if (this.#holdsNoEvent && !this.#isSpoilt) rmSync(this.path, { force: true });
    });
    this.#release();
    return isLeft(synced) ? synced : closed;
  }

  #write(bytes: Uint8Array): void {
    this.#unsynced ||= bytes.length > 0;
    try {
      writeAll(this.#descriptor, bytes);
      this.#watch.appended(bytes);
    } catch (error) {
      // Part of it may have been written, and that is no one else's doing.
      this.#watch = new FileWatch(this.path, this.#descriptor);
      throw error;
    }
  }

  #whileIntact(act: () => void): Result<void> {
    return attempt(this.path, "write the log", () => {
      this.#isSpoilt ||= !this.#watch.isAsWritten();
      if (this.#isSpoilt) throw new Error("something else has changed, replaced or removed it");
      act();
    });
  }
}
