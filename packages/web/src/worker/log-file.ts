import { AbsentGames, LogReader, loggedEvents, matchOf, outcomeOf } from "@dicelog/engine";
import { distinct, refuse } from "@dicelog/engine/basics";
import { formatLog, joinLines } from "@dicelog/engine/game";
import { pacer } from "@dicelog/solver";
import { catalog } from "../catalog.js";
import type { LoggedGame } from "../store/import.js";
import { solving } from "./solving.js";

const MOST_MEBIBYTES = 256;
const CHUNK_BYTES = 256 * 1024;

export interface LogFile {
  readonly games: readonly LoggedGame[];
  readonly tornLine: number | undefined;
  /** The games whose rules the host lacks. Their logs are kept unchecked. */
  readonly unknown: readonly string[];
}

/** Checks a file as the command line does. */
export async function readLogFile(file: File): Promise<LogFile> {
  if (file.size > MOST_MEBIBYTES * 1024 * 1024)
    refuse("limit", `it is larger than the limit of ${MOST_MEBIBYTES} MiB; split it between games`);
  const games: LoggedGame[] = [];
  const absent = new AbsentGames(true);
  const reader = new LogReader(catalog, () => true, absent);
  function takeGames(): void {
    for (const recording of reader.recordings.splice(0))
      games.push({
        summary: outcomeOf(matchOf(recording)),
        log: formatLog([...loggedEvents(recording)]),
        label: recording.label,
      });
  }
  const progress = pacer(solving, `Checking ${file.name}`);
  for (let at = 0; at < file.size; at += CHUNK_BYTES) {
    await progress(at / file.size);
    reader.push(new Uint8Array(await file.slice(at, at + CHUNK_BYTES).arrayBuffer()));
    takeGames();
  }
  const { tornLine } = reader.end();
  takeGames();
  const unchecked = absent.found.map(({ summary: { absent: _, ...summary }, label, lines }) => ({
    summary,
    label,
    log: joinLines(lines),
  }));
  return {
    games: [...games, ...unchecked],
    tornLine,
    unknown: distinct(unchecked.map(({ summary }) => summary.game)),
  };
}
