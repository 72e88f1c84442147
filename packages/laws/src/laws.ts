import { type CatalogGame, ensure, type Game, type Invariant, type Suite } from "@dicelog/engine/game";
import { pigSuite } from "@dicelog/pig/laws";
import { EFFORTS, type Solving } from "@dicelog/solver";
import { yahtzeeSuite } from "@dicelog/yahtzee/laws";
import type fc from "fast-check";
import { Playthroughs } from "./arbitrary.js";
import { chartLaws } from "./chart-laws.js";
import { endingLaw, NO_FAULT } from "./first-laws.js";
import { flowLaws } from "./flow-laws.js";
import { generate } from "./generate.js";
import { keyLaws } from "./key-law.js";
import type { Law, LawsByName } from "./law.js";
import { logLaws } from "./log-laws.js";
import { modelLaws } from "./model-laws.js";
import type { Playthrough } from "./playthrough.js";
import { scriptLaws } from "./script-laws.js";
import { secretLaws } from "./secret-law.js";
import { solverLaws } from "./solver-laws.js";
import { undoLaws } from "./undo-laws.js";

/** A built-in game's, or a house rule's. */
export function suiteOf({
  isBuiltIn,
  name,
  lineage,
}: Game & Pick<CatalogGame, "lineage">): Suite | undefined {
  const origin = isBuiltIn ? { base: name, changes: [] } : lineage;
  return origin && (pigSuite(origin) ?? yahtzeeSuite(origin));
}

/** A game that broke off has one fault, and so breaks one law and not all of them. */
function named(laws: LawsByName): readonly Law[] {
  return Object.entries(laws).map(([name, check]) => ({
    name,
    check: (playthrough) => (playthrough.fault === undefined ? check(playthrough) : undefined),
  }));
}

const IN_ORDER: Readonly<Record<string, Invariant>> = {
  "seats take turns in order"({ events, seats }) {
    let turns = 0;
    return events.every((event) => {
      if (event.type === "TurnStarted") turns++;
      return !("player" in event) || event.player === (turns - 1) % seats;
    });
  },
};

export function invariantsOf(game: Game): Readonly<Record<string, Invariant>> {
  const suite = suiteOf(game);
  return suite ? { ...game.invariants, ...suite.invariants, ...IN_ORDER } : game.invariants;
}

function asLaws(invariants: Readonly<Record<string, Invariant>>): LawsByName {
  return Object.fromEntries(
    Object.entries(invariants).map(([name, holds]) => [
      name,
      ({ trace }: Playthrough) => ensure(holds(trace) !== false, name),
    ]),
  );
}

/** First the laws that the rest take for granted, then the game's own, and then those of every game. */
export function lawsOfGame(game: CatalogGame, solving: Solving): readonly Law[] {
  const suite = suiteOf(game);
  return [
    NO_FAULT,
    endingLaw(game),
    ...(suite ? modelLaws(game, suite) : []),
    ...named({
      ...asLaws(invariantsOf(game)),
      ...flowLaws(suite?.conceivableMoves ?? []),
      ...chartLaws(game),
      ...(game.secrets ? secretLaws(game) : undoLaws),
      ...logLaws,
      // A typed hint may call for a learned player, whose strength is no matter here.
      ...scriptLaws(game, { ...solving, effort: EFFORTS.least }),
      ...solverLaws(game, solving),
      ...keyLaws(game),
    }),
  ];
}

export function playthroughsOf(game: Game, seats?: number): fc.Arbitrary<Playthrough> {
  const suite = suiteOf(game);
  return new Playthroughs((below) => generate(game, suite, below, seats));
}
