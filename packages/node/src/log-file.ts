import {
  amend,
  type Game,
  LogReader,
  type LogSummary,
  type Recording,
  type RecordingSink,
  type Result,
} from "@dicelog/engine";
import { left } from "fp-ts/lib/Either.js";
import { codeOf, fileProblem } from "./files.js";
import { chunksOf } from "./streams.js";

export const STANDARD_INPUT = "-";

export function logName(path: string): string {
  return path === STANDARD_INPUT ? "stdin" : path;
}

/** Checks a log as it streams in, and stops at the first fault. */
export async function readLog<G extends Game>(
  path: string,
  games: readonly G[],
  sink?: RecordingSink<G>,
  afterChunk?: () => Promise<void>,
): Promise<Result<LogSummary>> {
  const file = logName(path);
  const reader = new LogReader(games, sink);
  try {
    const chunks: AsyncIterable<Uint8Array> = path === STANDARD_INPUT ? process.stdin : chunksOf(path);
    for await (const chunk of chunks) {
      const problem = reader.push(chunk);
      await afterChunk?.();
      if (problem) return left({ ...problem, file });
    }
  } catch (error) {
    if (codeOf(error) === "") throw error;
    return left(fileProblem(file, "read it", error));
  }
  return amend(reader.end(), { file });
}

/** Hands over each game of a log as soon as it is checked, so that only a few are ever held. */
export async function visitGames<G extends Game>(
  path: string,
  games: readonly G[],
  visit: (recording: Recording<G>, gameNumber: number) => Promise<void>,
): Promise<Result<LogSummary>> {
  const waiting: Recording<G>[] = [];
  let visited = 0;
  const visitWaiting = async (): Promise<void> => {
    for (const recording of waiting.splice(0)) await visit(recording, ++visited);
  };
  const summary = await readLog(
    path,
    games,
    { wants: () => true, take: (recording) => waiting.push(recording) },
    visitWaiting,
  );
  await visitWaiting();
  return summary;
}
