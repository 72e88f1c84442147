import { accessSync, constants, statSync } from "node:fs";
import type { Result } from "@dicelog/engine";
import { left, right } from "fp-ts/lib/Either.js";
import { fileProblem, replaceFile } from "./files.js";
import { pourInto, readStart } from "./streams.js";

const PEEKED_BYTES = 256 * 1024;

/** However it was saved, and whatever has been done to its first lines. */
async function holdsALog(path: string): Promise<boolean> {
  const text = (await readStart(path, PEEKED_BYTES)).toString("latin1").replaceAll("\0", "");
  return !/^<!doctype html>/i.test(text) && /\bGameStarted\b|\bseq[^\w\s]{1,3}\s*:\s*\d/.test(text);
}

/** Replaces any file but a log, and leaves the old one whole if it fails. */
export async function writePage(path: string, page: string): Promise<Result<void>> {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile() && (await holdsALog(path)))
      throw new Error("that file is a game's log, and a log is never overwritten");
    // Renaming would get round a file that is read-only.
    if (stats?.isFile()) accessSync(path, constants.W_OK);
    const isStream = stats && (!stats.isFile() || /^\/(dev\/(std|fd)|proc\/)/.test(path));
    return right(isStream ? await pourInto(path, Buffer.from(page)) : replaceFile(path, page));
  } catch (error) {
    return left(fileProblem(path, "write the page", error));
  }
}
