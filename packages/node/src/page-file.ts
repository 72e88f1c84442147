import { accessSync, constants, createReadStream, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { refuseFile, replaceFile } from "./files.js";
import { pourInto } from "./streams.js";

/** Room for a line at the limit in UTF-16, and for the start of the next. */
const PEEKED_BYTES = 256 * 1024;

/** However it was saved, and whatever has been done to its first lines. */
async function holdsALog(path: string): Promise<boolean> {
  const start = await buffer(createReadStream(path, { end: PEEKED_BYTES }));
  const text = start.toString("latin1").replaceAll("\0", "");
  return !/^<!doctype html>/i.test(text) && /\bGameStarted\b|\bseq[^\w\s]{1,3}\s*:\s*\d/.test(text);
}

/** Replaces any file but a log, and leaves the old one whole if it fails. */
export async function writePage(path: string, page: string): Promise<void> {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile() && (await holdsALog(path)))
      throw new Error("that file is a game's log, and a log is never overwritten");
    // Renaming would get round a file that is read-only.
    if (stats?.isFile()) accessSync(path, constants.W_OK);
    const isStream = stats && (!stats.isFile() || /^\/(dev\/(std|fd)|proc\/)/.test(path));
    await (isStream ? pourInto(path, Buffer.from(page)) : replaceFile(path, page));
  } catch (error) {
    refuseFile(path, "write the page", error);
  }
}
