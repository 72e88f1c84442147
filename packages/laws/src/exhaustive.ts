// Proof in place of sampling.

import { Match } from "@dicelog/engine";
import { attemptAsync, orRefuse, printable, problemIn } from "@dicelog/engine/basics";
import {
  checkSeats,
  dashed,
  type Game,
  type Options,
  type Progress,
  type Setup,
  watched,
} from "@dicelog/engine/game";
import { type Pacing, pacer } from "@dicelog/solver";
import {
  type Aim,
  aimForPoints,
  aimToWin,
  clashInRandomGames,
  guessSize,
  hasEndlessTurn,
  inSlices,
  KeyTest,
  Stepper,
} from "@dicelog/solver/chart";
import { isLeft } from "fp-ts/lib/Either.js";
import type { LawVerdict } from "./check.js";
import { counterexampleOf, KEY_LAW } from "./key-law.js";
import type { Counterexample } from "./law.js";
import { invariantsOf } from "./laws.js";
import { scriptOfInputs, searchedHeader } from "./playthrough.js";
import { Search } from "./search.js";

const AUDITED = "no position is a dead end, and every step passes the audit";
const CAN_END = "the game can end from every position";

/** About a minute. */
const BUDGET = { positions: 500_000, steps: 5_000_000 };
/** The key is tested with no audit, which goes ten times as fast. */
const KEY_BUDGET = { contexts: 10 * BUDGET.positions, waiting: BUDGET.positions, steps: 10 * BUDGET.steps };
/** A game that is plainly too big is only looked into this far. */
const TOKEN_STEPS = 100_000;
const GUESSING_STEPS = 20_000;

export interface Proof {
  readonly game: string;
  readonly players: number;
  readonly options: Options;
  /** Whether it came to every position, and found nothing wrong. */
  readonly proved: boolean;
  readonly states: number;
  readonly steps: number;
  /** No position this few inputs from the start was left out. */
  readonly depth: number;
  /** Present if play was not followed on from passing over a win, since the game has no bound otherwise. */
  readonly takesWins?: true;
  /** Present if one context was searched for each value of the key. Otherwise every context was. */
  readonly byKey?: true;
  /** The names of the invariants among the laws. */
  readonly invariants: readonly string[];
  /** Empty past the budget. */
  readonly laws: readonly LawVerdict[];
  readonly unusedTransitions?: readonly string[];
  readonly unusedMoves?: readonly string[];
}

/** What is found out before the search, on the bare chart. */
interface Survey {
  readonly takesWins: boolean;
  /** Whether the search cannot come to a proof. */
  readonly isHopeless: boolean;
  readonly byKey: boolean;
  readonly keyFlaw?: Counterexample;
}

async function survey(stepper: Stepper, progress: Progress): Promise<Survey> {
  const { game } = stepper;
  const purely = <A>(act: () => A): A => watched(game, "its chart", true, act);
  const start = purely(() => stepper.start());
  if (start.awaits === "nothing") return { takesWins: false, isHopeless: false, byKey: false };
  const isEndless = (aim: Aim): boolean => purely(() => hasEndlessTurn(stepper, aim, start));
  const everyMove = aimForPoints(game, 0, "game");
  const takesWins = isEndless(everyMove);
  const aim = takesWins ? aimToWin(game) : everyMove;
  const isTooBig =
    (takesWins && isEndless(aim)) ||
    purely(() => guessSize(stepper, aim, start, GUESSING_STEPS)) > 4 * BUDGET.positions;
  if (!game.key) return { takesWins, isHopeless: isTooBig, byKey: false };
  if (game.declared?.hasSureKey) return { takesWins, isHopeless: isTooBig, byKey: !isTooBig };
  const test = new KeyTest(stepper, aim);
  const isKeyRight = !isTooBig && (await inSlices(game, test.from(start, KEY_BUDGET), progress));
  const clash = test.clash ?? (isKeyRight ? undefined : purely(() => clashInRandomGames(stepper)));
  // A key may leave out what an invariant reads, so a designer's game is searched without it wherever the budget allows.
  const fitsWhole = test.contexts.size < BUDGET.positions / 2 && test.steps < BUDGET.steps;
  return {
    takesWins,
    isHopeless: !isKeyRight,
    byKey: isKeyRight && (game.isBuiltIn || !fitsWhole),
    keyFlaw: clash && counterexampleOf(stepper, clash),
  };
}

function brokenLaw(
  game: Game,
  { seats, options }: Setup,
  law: string,
  reason: string,
  script: string,
): LawVerdict {
  const flags = Object.entries(options).map(([name, value]) => ` --${dashed(name)} ${value}`);
  const heading = [
    `Found by: dicelog check ${game.name} --exhaustive --players ${seats}${flags.join("")}`,
    `Breaks the law: ${law}`,
    reason,
  ];
  return {
    law,
    held: false,
    reason,
    script: heading.map((line) => `# ${printable(line)}\n`).join("") + script,
  };
}

/** Gives whether the search came to its end. */
async function searchAll(search: Search, mostSteps: number, progress: Progress): Promise<boolean> {
  while (search.at < search.index.size) {
    if (search.steps > mostSteps || search.index.size > BUDGET.positions || !search.expandNext())
      return false;
    const pause = progress(search.steps / mostSteps);
    if (pause) await pause;
  }
  return true;
}

export async function prove(game: Game, setup: Setup, pacing: Pacing): Promise<Proof> {
  checkSeats(game, setup.seats);
  const progress = pacer(pacing, `Proving ${game.name}`);
  const stepper = new Stepper(game, setup);
  const surveyed = await attemptAsync(() => survey(stepper, progress));
  // A fault that the survey meets is found again by the search, with the shortest way to it.
  const { takesWins, isHopeless, byKey, keyFlaw }: Survey =
    isLeft(surveyed) && surveyed.left.blames
      ? { takesWins: false, isHopeless: false, byKey: false }
      : orRefuse(surveyed);
  // A built-in game goes unaudited in play.
  const audited: Game = game.isBuiltIn ? { ...game, isBuiltIn: false } : game;
  const search = new Search(audited, stepper, { takesWins, byKey, invariants: invariantsOf(game) });
  const invariants = Object.keys(search.settings.invariants);
  const proof = (laws: readonly LawVerdict[]): Proof => ({
    game: game.name,
    players: setup.seats,
    options: setup.options,
    proved: laws.length > 0 && laws.every(({ held }) => held),
    states: search.index.size,
    steps: search.steps,
    depth: search.inputsTo(Math.min(search.at, search.index.size - 1)).length,
    ...(takesWins && { takesWins }),
    ...(byKey && { byKey }),
    invariants,
    laws,
  });
  const broken = (law: string, reason: string, inputs: ReturnType<Search["inputsTo"]>): LawVerdict =>
    brokenLaw(game, setup, law, reason, scriptOfInputs(game, setup, inputs));
  const breaches = (): readonly LawVerdict[] =>
    [...search.breaches].map(([law, { reason, inputs }]) => broken(law, reason, inputs));
  if (keyFlaw) return proof([brokenLaw(game, setup, KEY_LAW, keyFlaw.message, keyFlaw.script)]);

  try {
    search.begin(Match.start(audited, searchedHeader(game, setup)));
    if (!(await searchAll(search, isHopeless ? TOKEN_STEPS : BUDGET.steps, progress)))
      return proof(breaches());
  } catch (error) {
    if (pacing.signal?.aborted || problemIn(error).code === "unreadable") throw error;
    return proof([
      broken(AUDITED, problemIn(error).message, [...search.inputsTo(search.at), ...search.trying]),
    ]);
  }
  const endless = search.firstEndless();
  const laws: LawVerdict[] = [
    { law: AUDITED, held: true },
    endless < 0
      ? { law: CAN_END, held: true }
      : broken(
          CAN_END,
          "no moves and no dice can end the game once this script has run",
          search.inputsTo(endless),
        ),
    ...(game.key && !isHopeless && !isLeft(surveyed) ? [{ law: KEY_LAW, held: true } as const] : []),
    ...invariants.filter((law) => !search.breaches.has(law)).map((law) => ({ law, held: true }) as const),
    ...breaches(),
  ];
  const { unusedTransitions, unusedMoves } = search.census;
  return { ...proof(laws), unusedTransitions, unusedMoves };
}
