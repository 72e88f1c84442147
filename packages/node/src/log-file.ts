import type { LogReader, LogSummary } from "@dicelog/engine";
import { type Awaitable, amending, type Problem } from "@dicelog/engine/basics";
import type { Game } from "@dicelog/engine/game";
import { codeOf, refuseFile } from "./files.js";
import { chunksOf } from "./streams.js";

export const STANDARD_INPUT = "-";

export function logName(path: string): string {
  return path === STANDARD_INPUT ? "stdin" : path;
}

/** Streams a log through the reader, and stops at the first fault. `afterChunk` may take the games that are whole. */
export async function readLog(
  path: string,
  reader: LogReader<Game>,
  afterChunk?: () => Awaitable<void>,
): Promise<LogSummary> {
  const inFile = (): Partial<Problem> => ({ file: logName(path) });
  try {
    const chunks: AsyncIterable<Uint8Array> = path === STANDARD_INPUT ? process.stdin : chunksOf(path);
    for await (const chunk of chunks) {
      amending(inFile, () => reader.push(chunk));
      await afterChunk?.();
    }
    return amending(inFile, () => reader.end());
  } catch (error) {
    if (codeOf(error) === "") throw error;
    return refuseFile(logName(path), "read it", error);
  } finally {
    await afterChunk?.();
  }
}
