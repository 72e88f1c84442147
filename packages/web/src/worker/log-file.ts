import { pacer } from "@dicelog/analysis";
import { builtInGames } from "@dicelog/api";
import { amend, fail, LogReader, type Result } from "@dicelog/engine";
import { left, map } from "fp-ts/lib/Either.js";
import { type LoggedGame, loggedGameOf } from "../store/logged-game.js";
import { solving } from "./solving.js";

const MOST_MEBIBYTES = 256;
const CHUNK_BYTES = 256 * 1024;

export interface LogFile {
  readonly games: readonly LoggedGame[];
  readonly tornLine: number | undefined;
}

/** Checks a file as the command line does. */
export async function readLogFile(file: File): Promise<Result<LogFile>> {
  const place = { file: file.name };
  if (file.size > MOST_MEBIBYTES * 1024 * 1024)
    return amend(
      fail("limit", `it is larger than the limit of ${MOST_MEBIBYTES} MiB; split it between games`),
      place,
    );
  const games: LoggedGame[] = [];
  const reader = new LogReader(builtInGames, {
    wants: () => true,
    take: (recording) => games.push(loggedGameOf(recording)),
  });
  const progress = pacer(solving, `Checking ${file.name}`);
  for (let at = 0; at < file.size; at += CHUNK_BYTES) {
    await progress(at / file.size);
    const problem = reader.push(new Uint8Array(await file.slice(at, at + CHUNK_BYTES).arrayBuffer()));
    if (problem) return left({ ...problem, ...place });
  }
  return amend(map(({ tornLine }: Pick<LogFile, "tornLine">) => ({ games, tornLine }))(reader.end()), place);
}
