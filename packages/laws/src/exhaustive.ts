// Proof in place of sampling.

import { type Pacing, pacer } from "@dicelog/analysis";
import {
  aimForPoints,
  aimToWin,
  Graph,
  guessSize,
  hasEndlessTurn,
  Positions,
  Stepper,
} from "@dicelog/analysis/solver";
import { Match } from "@dicelog/engine";
import { attempt, printable, problemIn } from "@dicelog/engine/basics";
import { checkSeats, dashed, type Game, type Options, type Setup, watched } from "@dicelog/engine/game";
import { getOrElse } from "fp-ts/lib/Either.js";
import type { LawVerdict } from "./check.js";
import { flawInKey, KEY_LAW } from "./key-law.js";
import { scriptOfInputs, searchedHeader } from "./playthrough.js";
import { Search } from "./search.js";

const AUDITED = "no position is a dead end, and every step passes the audit";
const CAN_END = "the game can end from every position";

const MOST_POSITIONS = 500_000;
const MOST_STEPS = 5_000_000;
/** A game that is plainly too big is only looked into this far. */
const TOKEN_STEPS = 100_000;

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
  /** Empty past the budget. */
  readonly laws: readonly LawVerdict[];
  readonly unusedTransitions?: readonly string[];
  readonly unusedMoves?: readonly string[];
}

function sizeUp(game: Game, setup: Setup): { takesWins: boolean; isHopeless: boolean } {
  const positions = new Positions(new Stepper(game));
  const start = positions.stepper.start(setup);
  const takesWins =
    start.awaits !== "nothing" && hasEndlessTurn(new Graph(positions, aimForPoints(game, 0, "game")), start);
  const graph = new Graph(positions, aimToWin(game, setup.seats));
  const isHopeless =
    start.awaits !== "nothing" &&
    (hasEndlessTurn(graph, start) || guessSize(graph, start, 20_000) > 4 * MOST_POSITIONS);
  return { takesWins, isHopeless };
}

export async function prove(game: Game, setup: Setup, pacing: Pacing): Promise<Proof> {
  const { seats, options } = setup;
  checkSeats(game, seats);
  const progress = pacer(pacing, `Proving ${game.name}`);
  // A fault that either of these meets is found again by the search, with the shortest way to it.
  const { takesWins = false, isHopeless = false } = getOrElse((): Partial<ReturnType<typeof sizeUp>> => ({}))(
    attempt(() => watched(game, "its chart", true, () => sizeUp(game, setup))),
  );
  const flaw = getOrElse((): ReturnType<typeof flawInKey> => undefined)(
    attempt(() => flawInKey(game, setup)),
  );
  // A built-in game goes unaudited in play.
  const audited: Game = game.kind === "built-in" ? { ...game, kind: "defined" } : game;
  const search = new Search(audited, takesWins);
  const proof = (laws: readonly LawVerdict[]): Proof => ({
    game: game.name,
    players: seats,
    options,
    proved: laws.length > 0 && laws.every(({ held }) => held),
    states: search.index.size,
    steps: search.steps,
    depth: search.inputsTo(Math.min(search.at, search.index.size - 1)).length,
    ...(takesWins && { takesWins }),
    laws,
  });
  function broken(law: string, reason: string, script: string): LawVerdict {
    const flags = Object.entries(options)
      .map(([name, value]) => ` --${dashed(name)} ${value}`)
      .join("");
    const heading = [
      `Found by: dicelog check ${game.name} --exhaustive --players ${seats}${flags}`,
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
  if (flaw) return proof([broken(KEY_LAW, flaw.message, flaw.script)]);

  const mostSteps = isHopeless ? TOKEN_STEPS : MOST_STEPS;
  try {
    search.begin(Match.start(audited, searchedHeader(game, setup)));
    while (search.at < search.index.size) {
      if (search.steps > mostSteps || search.index.size > MOST_POSITIONS || !search.expandNext())
        return proof([]);
      const pause = progress(search.steps / mostSteps);
      if (pause) await pause;
    }
  } catch (error) {
    if (pacing.signal?.aborted) throw error;
    const script = scriptOfInputs(game, setup, [...search.inputsTo(search.at), ...search.trying]);
    return proof([broken(AUDITED, problemIn(error).message, script)]);
  }
  const endless = search.firstEndless();
  const ending: LawVerdict =
    endless < 0
      ? { law: CAN_END, held: true }
      : broken(
          CAN_END,
          "no moves and no dice can end the game once this script has run",
          scriptOfInputs(game, setup, search.inputsTo(endless)),
        );
  const { unusedTransitions, unusedMoves } = search.census;
  return { ...proof([{ law: AUDITED, held: true }, ending]), unusedTransitions, unusedMoves };
}
