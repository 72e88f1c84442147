// All that `import … from "dicelog/testing"` gives. What the manual shows of it must keep working, so add with care.

import { attempt, counted, DEFAULT_RUNS } from "@dicelog/engine/basics";
import { type CatalogGame, catalogued } from "@dicelog/engine/game";
import {
  type CheckSettings,
  checkLaws,
  type GameReport,
  type Law,
  lawsOfGame,
  type Playthrough,
  playthroughsOf,
} from "@dicelog/laws";
import fc from "fast-check";
import { chosenGame, type GameChoice } from "./games.js";
import { unwrap } from "./results.js";

export type { GameReport, Law, LawVerdict, Playthrough } from "@dicelog/laws";
export { formatScript } from "@dicelog/laws";
export { fc };

export interface TestSettings extends Partial<CheckSettings> {
  /** The default is all of `lawsOf(game)`. */
  readonly laws?: readonly Law[];
}

function gameFor(choice: GameChoice): CatalogGame {
  return catalogued(unwrap(attempt(() => chosenGame(choice))));
}

/** A game's own laws, and then those of every game. */
export function lawsOf(game: GameChoice): readonly Law[] {
  return lawsOfGame(gameFor(game), {});
}

/** Generated games, as a fast-check arbitrary that shrinks. */
export function playthroughs(
  game: GameChoice,
  { seats }: { readonly seats?: number } = {},
): fc.Arbitrary<Playthrough> {
  return playthroughsOf(gameFor(game), seats);
}

/** What `dicelog check` does for one game. */
export function checkGame(game: GameChoice, settings: TestSettings = {}): Promise<GameReport> {
  const { laws = lawsOf(game), seed = Math.floor(Math.random() * 2 ** 31), runs = DEFAULT_RUNS } = settings;
  return checkLaws(gameFor(game), laws, { ...settings, seed, runs });
}

/** `checkGame` for a test runner: it rejects with the script of each broken law. */
export async function assertLaws(game: GameChoice, settings: TestSettings = {}): Promise<GameReport> {
  const report = await checkGame(game, settings);
  const scripts = report.laws.flatMap((verdict) => (verdict.held ? [] : [verdict.script]));
  if (scripts.length > 0)
    throw new Error(`${report.game} breaks ${counted(scripts.length, "law")}:\n\n${scripts.join("\n")}`);
  return report;
}
