import type { Hash } from "node:crypto";
import {
  type BigIntStats,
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
import type { Encoding, LogSummary } from "@dicelog/engine";
import { attempt, MAX_LINE_BYTES, refuse } from "@dicelog/engine/basics";
import { codeOf, onFile, refuseFile, statsOf, syncPath } from "./files.js";
import { LOCKING_FLAGS, lockFile, type Release } from "./lock.js";
import { writeAll } from "./streams.js";

const CHUNK_BYTES = 1024 * 1024;
const ALREADY_EXISTS =
  "this file already exists, and a log never overwrites one; pick another name, or resume it";
const IN_USE = "another dicelog is writing this log, so it is locked; finish or quit that game first";

function encode(text: string, encoding: Encoding): Buffer {
  const bytes = Buffer.from(text, encoding === "utf-8" ? "utf-8" : "utf-16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

function hashOf(descriptor: number): Hash {
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let at = 0, read = -1; read !== 0; at += read) {
    read = readSync(descriptor, chunk, 0, chunk.length, at);
    hash.update(chunk.subarray(0, read));
  }
  return hash;
}

/** Lets a command refuse before it asks anything. `LogWriter.create` is what makes sure. */
export function checkUnused(file: string): void {
  if (file === "" || file === "-") refuse("usage", "--log needs the name of a file");
  if (onFile(file, "create the log", () => lstatSync(file, { throwIfNoEntry: false })))
    refuse("file", ALREADY_EXISTS, { file });
}

/** The only dicelog that writes a log, until it is closed or its process dies. It can tell when anything else has. */
export class LogWriter {
  #encoding: Encoding = "utf-8";
  #hash: Hash;
  #stats: BigIntStats;
  #isSynced = true;

  private constructor(
    readonly path: string,
    readonly descriptor: number,
    readonly release: Release,
  ) {
    this.#hash = hashOf(descriptor);
    this.#stats = fstatSync(descriptor, { bigint: true });
  }

  static async create(path: string): Promise<LogWriter> {
    const writer = await LogWriter.open(path, "create the log", constants.O_CREAT | constants.O_EXCL);
    await syncPath(dirname(path));
    return writer;
  }

  /** Call `mend` once the log has been checked, and before appending. */
  static async open(file: string, doing = "open the log for writing", flags = 0): Promise<LogWriter> {
    let descriptor: number;
    try {
      descriptor = openSync(file, constants.O_RDWR | constants.O_APPEND | LOCKING_FLAGS | flags);
    } catch (error) {
      const reason = { EEXIST: ALREADY_EXISTS, EAGAIN: IN_USE }[codeOf(error)];
      return reason ? refuse("file", reason, { file }) : refuseFile(file, doing, error);
    }
    const isFile = fstatSync(descriptor).isFile();
    const release = isFile ? await lockFile(descriptor) : undefined;
    if (release) return new LogWriter(file, descriptor, release);
    closeSync(descriptor);
    return isFile ? refuse("file", IN_USE, { file }) : refuseFile(file, doing, "it is not an ordinary file");
  }

  /** Whether its path still holds just what was written. */
  isIntact(): boolean {
    const known = this.#stats;
    const found = statsOf(this.path);
    // Some versions of Node on Windows give a path no device number.
    if (
      found?.ino !== known.ino ||
      found.size !== known.size ||
      (found.dev !== known.dev && process.platform !== "win32")
    )
      return false;
    // Times alone prove nothing, since a backup or a network drive may move them.
    const isUntouched = found.ctimeNs === known.ctimeNs && found.mtimeNs === known.mtimeNs;
    return isUntouched || hashOf(this.descriptor).digest().equals(this.#hash.copy().digest());
  }

  /** Removes a torn last line, or ends a whole one, and goes on in the file's own encoding. */
  mend({ encoding, tornLine }: LogSummary): void {
    this.#encoding = encoding;
    const newline = encode("\n", encoding);
    const unit = newline.length;
    const size = Number(this.#stats.size);
    const wholeUnits = size - (size % unit);
    const tail = Buffer.alloc(Math.min(wholeUnits, 2 * MAX_LINE_BYTES + 2 * unit));
    let end = tail.length;
    const endsWith = (ending: Buffer): boolean => tail.subarray(end - unit, end).equals(ending);
    this.#change(() => {
      readSync(this.descriptor, tail, 0, tail.length, wholeUnits - tail.length);
      while (tornLine !== undefined && end > 0 && ![newline, encode("\r", encoding)].some(endsWith))
        end -= unit;
      if (wholeUnits - tail.length + end === size) return;
      // By path, since Windows cannot truncate through a descriptor that appends.
      truncateSync(this.path, wholeUnits - tail.length + end);
      this.#hash = hashOf(this.descriptor);
    });
    if (!endsWith(newline)) this.write(newline);
  }

  write(content: string | Uint8Array): void {
    const bytes = typeof content === "string" ? encode(content, this.#encoding) : content;
    this.#change(() => writeAll(this.descriptor, bytes));
    this.#hash.update(bytes);
  }

  sync(): void {
    if (!this.#isSynced) onFile(this.path, "write the log", () => fsyncSync(this.descriptor));
    this.#isSynced = true;
  }

  /** A log that never got its first event is removed: it could not be resumed. It runs on the way out, and so cannot refuse. */
  close(): void {
    attempt(() => this.sync());
    const isUnused = this.#stats.size === 0n && statsOf(this.path)?.ino === this.#stats.ino;
    closeSync(this.descriptor);
    if (isUnused) rmSync(this.path, { force: true });
    this.release();
  }

  #change(act: () => void): void {
    onFile(this.path, "write the log", () => {
      if (!this.isIntact()) throw new Error("something else has changed, replaced or removed it");
      this.#isSynced = false;
      act();
      this.#stats = fstatSync(this.descriptor, { bigint: true });
    });
  }
}
