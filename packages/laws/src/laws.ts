import { type CatalogGame, defaultGoalOf, type Solving } from "@dicelog/analysis";
import { ensure, type Game, type Invariant, type Suite } from "@dicelog/engine/game";
import { pigSuites } from "@dicelog/pig/laws";
import { yahtzeeSuites } from "@dicelog/yahtzee/laws";
import type fc from "fast-check";
import { Playthroughs } from "./arbitrary.js";
import { chartLaws } from "./chart-laws.js";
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
  return game.kind === "built-in" ? SUITES.get(game.name) : undefined;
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

const IN_ORDER: Readonly<Record<string, Invariant>> = {
  "seats take turns in order"({ events, seats }) {
    let turns = 0;
    return events.every((event) => {
      if (event.type === "TurnStarted") turns++;
      return !("player" in event) || event.player === (turns - 1) % seats;
    });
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
export function lawsOfGame(game: CatalogGame, solving: Solving): readonly Law[] {
  const suite = suiteOf(game);
  return [
    ...(suite ? modelLaws(game, suite) : []),
    NO_FAULT,
    ...named({
      ...asLaws(suite ? { ...suite.invariants, ...IN_ORDER } : game.invariants),
      ...flowLaws(suite?.conceivableMoves ?? []),
      ...chartLaws(game),
      ...undoLaws,
      ...logLaws,
      ...scriptLaws(game, solving),
      ...(defaultGoalOf(game) && solverLaws(game, solving)),
    }),
  ];
}

export function playthroughsOf(game: Game, seats?: number): fc.Arbitrary<Playthrough> {
  return new Playthroughs((below) => generate(game, suiteOf(game), below, seats));
}
