import { closeSync, constants, createReadStream, openSync, statSync, writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { TextStream } from "@dicelog/engine";
import { MAX_TEXT_FILE_BYTES } from "@dicelog/engine/basics";
import { codeOf, refuseFile } from "./files.js";

// Opening or reading a pipe can wait for ever, and while a thread of Node waits so, no signal can end the process.

const RETRY_MS = 20;

/** The bytes of a file, a pipe or a device. */
export function chunksOf(path: string): AsyncIterable<Uint8Array> {
  const stats = statSync(path);
  if (process.platform === "win32" || !(stats.isFIFO() || stats.isCharacterDevice()))
    return createReadStream(path);
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  if (stats.isFIFO())
    return new (process.getBuiltinModule("node:net").Socket)({ fd, readable: true, writable: false });
  const tty = process.getBuiltinModule("node:tty");
  return tty.isatty(fd) ? new tty.ReadStream(fd) : createReadStream("", { fd });
}

/** A disk that is filling up takes part of a write without an error. */
export function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length; ) written += writeSync(descriptor, bytes, written);
}

async function whenReady<A>(act: () => A, waitsOn: string): Promise<A> {
  for (;;) {
    try {
      return act();
    } catch (error) {
      if (codeOf(error) !== waitsOn) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** Writes to a pipe or a device, which cannot be replaced as a file can. */
export async function pourInto(path: string, bytes: Uint8Array): Promise<void> {
  const flags = constants.O_WRONLY | constants.O_APPEND | constants.O_NONBLOCK;
  const descriptor = await whenReady(
    () => openSync(path, flags),
    statSync(path).isFIFO() ? "ENXIO" : "never",
  );
  try {
    for (let written = 0; written < bytes.length; )
      written += await whenReady(() => writeSync(descriptor, bytes, written), "EAGAIN");
  } finally {
    closeSync(descriptor);
  }
}

/** A script or a dice file. A huge file is refused at once, and an endless device at the limit. */
export async function readText(path: string): Promise<string> {
  function checkSize(bytes: number): void {
    if (bytes > MAX_TEXT_FILE_BYTES)
      throw new RangeError(`it is larger than the limit of ${MAX_TEXT_FILE_BYTES / 1024 / 1024} MiB`);
  }
  const stream = new TextStream();
  let [text, length] = ["", 0];
  try {
    checkSize(statSync(path).size);
    for await (const chunk of chunksOf(path)) {
      length += chunk.length;
      checkSize(length);
      text += stream.push(chunk);
    }
    if (text.slice(0, 2).includes("\0"))
      throw new TypeError("it has zero bytes, as UTF-16 with no byte-order mark does. Save it as UTF-8");
    return text + stream.end();
  } catch (error) {
    return refuseFile(path, "read it", error);
  }
}
