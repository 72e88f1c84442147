import type { TableStore } from "@dicelog/analysis";
import type { Game, Invariant, PresentedGame, Suite } from "@dicelog/engine";
import { ensure } from "@dicelog/engine";
import { pigSuites } from "@dicelog/pig/laws";
import { yahtzeeSuites } from "@dicelog/yahtzee/laws";
import type fc from "fast-check";
import { Playthroughs } from "./arbitrary.js";
import { flowLaws } from "./flow-laws.js";
import { generate } from "./generate.js";
import type { Law, LawsByName } from "./law.js";
import { logLaws } from "./log-laws.js";
import { modelLaws } from "./model-laws.js";
import type { Playthrough } from "./playthrough.js";
import { scriptLaws } from "./script-laws.js";
import { solverLaws } from "./solver-laws.js";
import { undoLaws } from "./undo-laws.js";

const SUITES = new Map(Object.entries({ ...pigSuites, ...yahtzeeSuites }));

export function suiteOf(game: Game): Suite | undefined {
  return SUITES.get(game.name);
}

/** A game that broke off has one fault, and so breaks one law and not all of them. */
function named(laws: LawsByName): readonly Law[] {
  return Object.entries(laws).map(([name, check]) => ({
    name,
    check: (playthrough) => (playthrough.fault === undefined ? check(playthrough) : undefined),
  }));
}

const NO_FAULT: Law = {
  name: "the game takes all that it offers, without a fault",
  check({ fault }) {
    if (fault !== undefined) throw new Error(fault);
  },
};

function asLaws(invariants: Readonly<Record<string, Invariant>>): LawsByName {
  return Object.fromEntries(
    Object.entries(invariants).map(([name, holds]) => [
      name,
      ({ trace }: Playthrough) => ensure(holds(trace) !== false, name),
    ]),
  );
}

/** The game's own laws, and then those of every game. */
export function lawsOfGame(game: PresentedGame, tables: TableStore): readonly Law[] {
  const suite = suiteOf(game);
  return [
    ...(suite ? modelLaws(game, suite) : []),
    NO_FAULT,
    ...named({
      ...asLaws(suite?.invariants ?? {}),
      ...flowLaws(suite?.conceivableMoves ?? []),
      ...undoLaws,
      ...logLaws,
      ...scriptLaws(game, tables),
      ...(game.solver && solverLaws(game, tables)),
    }),
  ];
}

export function playthroughsOf(game: Game, seats?: number): fc.Arbitrary<Playthrough> {
  return new Playthroughs((below) => generate(game, suiteOf(game), below, seats));
}
