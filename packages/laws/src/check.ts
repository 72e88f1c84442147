import { botPick } from "@dicelog/engine";
import { type Awaitable, itemAt, messageOf, printable } from "@dicelog/engine/basics";
import type { Game } from "@dicelog/engine/game";
import fc from "fast-check";
import { FIRST_LAWS, isFault, NO_FAULT } from "./first-laws.js";
import { Counterexample, type Law } from "./law.js";
import { playthroughsOf } from "./laws.js";
import { formatScript, type Playthrough } from "./playthrough.js";
import { rareCasesOf } from "./rare-cases.js";

/** Games are made this many at a time, and shared by all the laws. */
const BATCH = 25;

/** Shrinking stops after this many tries, so that the same seed gives the same script. */
const SHRINK_TRIES = 1500;

export interface CheckSettings {
  readonly seed: number;
  /** How many games to generate. */
  readonly runs: number;
  readonly shrinks?: boolean;
  /** Told the share that is done. */
  readonly onProgress?: (share: number) => Awaitable<void>;
}

export type LawVerdict =
  | { readonly law: string; readonly held: true }
  /** `script` is the text of a small game that breaks it. */
  | { readonly law: string; readonly held: false; readonly reason: string; readonly script: string };

export interface GameReport {
  readonly game: string;
  /** A game that has a fault, or that never ends, has that one verdict alone. */
  readonly laws: readonly LawVerdict[];
  /** How many of the games reached each rare case. */
  readonly rareCases: Readonly<Record<string, number>>;
}

async function verdictOn(
  game: Game,
  law: Law,
  games: readonly Playthrough[],
  { seed, runs, shrinks = true }: CheckSettings,
): Promise<LawVerdict> {
  let tries = 0;
  const property = fc.asyncProperty(playthroughsOf(game), async (playthrough) => {
    if (tries++ < games.length + SHRINK_TRIES) await law.check(playthrough);
  });
  const examples = games.map((playthrough): [Playthrough] => [playthrough]);
  const run = await fc.check(property, { seed, examples, numRuns: games.length, endOnFailure: !shrinks });
  if (!run.counterexample) return { law: law.name, held: true };
  // Whichever law comes upon a fault, the fault is what is wrong.
  const { name } = isFault(run.errorInstance) ? NO_FAULT : law;
  const reason = printable(messageOf(run.errorInstance)).slice(0, 600);
  const script =
    run.errorInstance instanceof Counterexample
      ? run.errorInstance.script
      : formatScript(run.counterexample[0]);
  const heading = `# Found by: dicelog check ${game.name} --seed ${seed} --runs ${runs}\n# Breaks the law: ${printable(name)}\n# ${reason}\n`;
  return { law: name, held: false, reason, script: heading + script };
}

export async function checkLaws(
  game: Game,
  laws: readonly Law[],
  settings: CheckSettings,
): Promise<GameReport> {
  const { seed, runs, onProgress } = settings;
  const verdicts = laws.map(({ name }): LawVerdict => ({ law: name, held: true }));
  const cases = [...rareCasesOf(game)].map(([name, reaches]) => ({ name, reaches, count: 0 }));
  for (let done = 0; done < runs; done += BATCH) {
    // Each batch has a seed of its own, so that more runs only add games.
    const batchSeed = botPick(`${seed}`, done, 2 ** 31);
    const games = fc.sample(playthroughsOf(game), { seed: batchSeed, numRuns: Math.min(BATCH, runs - done) });
    for (const rare of cases) rare.count += games.filter(rare.reaches).length;
    for (const [index, law] of laws.entries()) {
      const examples = (done === 0 && law.examples?.()) || [];
      if (verdicts[index]?.held)
        verdicts[index] = await verdictOn(game, law, [...examples, ...games], settings);
      const verdict = itemAt(verdicts, index);
      if (!verdict.held && FIRST_LAWS.includes(verdict.law))
        return { game: game.name, laws: [verdict], rareCases: {} };
      await onProgress?.((done + (games.length * (index + 1)) / laws.length) / runs);
    }
  }
  return {
    game: game.name,
    laws: verdicts,
    rareCases: Object.fromEntries(cases.map(({ name, count }) => [name, count])),
  };
}
