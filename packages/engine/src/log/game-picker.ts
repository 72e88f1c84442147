import { isLeft, left, right } from "fp-ts/lib/Either.js";
import type { Game } from "../game/game.js";
import type { Recording } from "../match/recording.js";
import { fail, type Result } from "../result/problem.js";
import { LogReader, type LogSummary, type RecordingSink } from "./log-reader.js";

/** Keeps one game of a log: the one with this number, or else the last. */
export class GamePicker<G extends Game> implements RecordingSink<G> {
  #picked: Recording<G> | undefined;

  constructor(readonly gameNumber: number | undefined) {}

  wants(gameNumber: number): boolean {
    return gameNumber === (this.gameNumber ?? gameNumber);
  }

  take(recording: Recording<G>): void {
    this.#picked = recording;
  }

  result({ games }: LogSummary): Result<Recording<G>> {
    return this.#picked
      ? right(this.#picked)
      : fail("usage", `there is no game ${this.gameNumber}; the log holds ${games}`);
  }
}

/** Checks a log that is already in memory, and gives the game with this number, or else the last. */
export function parseRecording<G extends Game>(
  log: string | Uint8Array,
  games: readonly G[],
  gameNumber?: number,
): Result<Recording<G>> {
  const picker = new GamePicker<G>(gameNumber);
  const reader = new LogReader(games, picker);
  const problem = reader.push(typeof log === "string" ? new TextEncoder().encode(log) : log);
  const summary = problem ? left(problem) : reader.end();
  return isLeft(summary) ? summary : picker.result(summary.right);
}
