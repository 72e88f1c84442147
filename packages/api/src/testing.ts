// All that `import … from "dicelog/testing"` gives. Nothing here can be taken away again, so add with care.

import type { PresentedGame } from "@dicelog/engine";
import { counted, DEFAULT_RUNS, findGame } from "@dicelog/engine";
import type { CheckSettings, GameReport, Law, Playthrough } from "@dicelog/laws";
import { checkLaws, lawsOfGame, playthroughsOf } from "@dicelog/laws";
import type fc from "fast-check";
import { games } from "./games.js";
import { memoryTables } from "./memory-tables.js";
import { unwrap } from "./unwrap.js";

export type { GameReport, Law, LawVerdict, Playthrough } from "@dicelog/laws";
export { formatScript } from "@dicelog/laws";
export { default as fc } from "fast-check";

export interface TestSettings extends Partial<CheckSettings> {
  /** The default is all of `lawsOf(game)`. */
  readonly laws?: readonly Law[];
}

function gameFor(name: string): PresentedGame {
  return unwrap(findGame(games, name));
}

/** A game's own laws, and then those of every game. */
export function lawsOf(game: string): readonly Law[] {
  return lawsOfGame(gameFor(game), memoryTables);
}

/** Generated games, as a fast-check arbitrary that shrinks. */
export function playthroughs(
  game: string,
  { seats }: { readonly seats?: number } = {},
): fc.Arbitrary<Playthrough> {
  return playthroughsOf(gameFor(game), seats);
}

/** What `dicelog check` does for one game. */
export function checkGame(game: string, settings: TestSettings = {}): Promise<GameReport> {
  const { laws = lawsOf(game), seed = Math.floor(Math.random() * 2 ** 31), runs = DEFAULT_RUNS } = settings;
  return checkLaws(gameFor(game), laws, { ...settings, seed, runs });
}

/** The same, for any test runner: it rejects with the script of each broken law. */
export async function assertLaws(game: string, settings: TestSettings = {}): Promise<GameReport> {
  const report = await checkGame(game, settings);
  const scripts = report.laws.flatMap((verdict) => (verdict.held ? [] : [verdict.script]));
  if (scripts.length > 0)
    throw new Error(`${report.game} breaks ${counted(scripts.length, "law")}:\n\n${scripts.join("\n")}`);
  return report;
}
