import {
  type AbsentGame,
  AbsentGames,
  type GameLabel,
  GamePicker,
  LogReader,
  type LogSummary,
  type Recording,
  TORN_LINE_MESSAGE,
} from "@dicelog/engine";
import { type Problem, problemIn, refuse } from "@dicelog/engine/basics";
import type { CatalogGame } from "@dicelog/engine/game";
import { dataHome, logName, readLog, type StoredLog, standInsBeside, storedLogs } from "@dicelog/node";
import type { Option } from "commander";
import { catalog } from "./catalog.js";
import { wholeNumber } from "./flags.js";
import { note, warn } from "./terminal/output.js";
import { withProgress } from "./terminal/progress.js";

export interface GameFlag {
  readonly game?: number;
}

export const LOG_ARGUMENT = ["[log]", "a log, or - for standard input (default: the latest game)"] as const;

export function gameFlag(): Option {
  return wholeNumber("--game <n>", "which of the log's games, from 1 (default: the last)", 1);
}

export function warnIfTorn(path: string, { tornLine }: LogSummary): void {
  if (tornLine !== undefined) warn({ file: logName(path), line: tornLine, message: TORN_LINE_MESSAGE });
}

export function pathOrLatest(path: string | undefined): string {
  if (path !== undefined) return path;
  // A crash can leave an empty file, which is no game.
  const latest = storedLogs().find(({ isEmpty }) => !isEmpty);
  if (!latest) refuse("file", `no game is recorded in ${dataHome()} yet; name a log, or play a game first`);
  note(`Latest game: ${latest.path}`);
  return latest.path;
}

function withStandIns(recording: Recording<CatalogGame>, path: string): Recording<CatalogGame> {
  return { ...recording, standIns: recording.standIns ?? standInsBeside(path) };
}

interface OpenedLog {
  readonly recording: Recording<CatalogGame>;
  readonly summary: LogSummary;
}

/** Checks the whole log, and gives one of its games. */
export async function openLog(path: string, { game }: GameFlag): Promise<OpenedLog> {
  const picker = new GamePicker(catalog(), game);
  const summary = await readLog(path, picker);
  warnIfTorn(path, summary);
  return { recording: withStandIns(picker.pick(summary), path), summary };
}

/**
 * Visits every game of these logs. A log that cannot be read is named, and the rest go on. Gives those problems.
 * `meet` is given the games whose plugin is not loaded.
 */
export async function visitLogs(
  task: string,
  logs: readonly StoredLog[],
  visit: (
    recording: Recording<CatalogGame>,
    log: StoredLog,
    gameNumber: number,
    label?: GameLabel,
  ) => Promise<void>,
  meet: (game: AbsentGame, log: StoredLog, label?: GameLabel) => void,
): Promise<readonly Problem[]> {
  const damaged: Problem[] = [];
  await withProgress(task, async (advance) => {
    for (const [done, log] of logs.entries()) {
      await advance(done / logs.length);
      // Each game is handed over as soon as it is checked, so that only a few are ever held.
      const absent = new AbsentGames();
      const reader = new LogReader(catalog(), () => true, absent);
      await readLog(log.path, reader, async () => {
        for (const recording of reader.recordings.splice(0))
          await visit(withStandIns(recording, log.path), log, recording.number, recording.label);
      }).catch((error) => damaged.push(problemIn(error)));
      for (const { summary, label } of absent.found) meet(summary, log, label);
    }
  });
  for (const problem of damaged)
    warn({ ...problem, message: `${problem.blames ? "" : "damaged, so "}left out: ${problem.message}` });
  return damaged;
}
