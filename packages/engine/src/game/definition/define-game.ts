import type { AnyStateMachine, ContextFrom, EmittedFrom } from "xstate";
import { isRecord } from "../../basics/json.js";
import { faultyDefinition, flawInDefinition } from "../checking/check-definition.js";
import { holdsCollections, withCollectionsCopied } from "../checking/read-only.js";
import { watchedDefinition } from "../checking/watched-definition.js";
import { type Moved, movedFields, turnEventFields } from "../events.js";
import { type Game, seatsOf } from "../game.js";
import type { GameTypes } from "../game-types.js";
import type { OptionSpec, OptionsOf } from "../options.js";
import { botKindOf } from "../solving/strategy.js";
import { type GivenStanding, type Standing, standingFrom } from "../standing.js";
import { completeView } from "../view/default-view.js";
import { completeNotation, loggedMoveText } from "../view/notation.js";
import type { Definition, ErasedDefinition } from "./definition.js";

function isStanding(given: GivenStanding): given is GivenStanding & Standing {
  return typeof given.diceWanted === "number";
}

function standingOf({ standing }: ErasedDefinition): Game["standing"] {
  return (context) => {
    const given = standing(context);
    return isStanding(given) ? given : standingFrom(given);
  };
}

/** Fills in the defaults, and checks nothing. */
function completeGame(definition: ErasedDefinition, isBuiltIn: boolean): Game<never> {
  const {
    name,
    machine,
    initialContext,
    moves,
    moveIn,
    scoreIn,
    rules = [],
    position = (context) => context,
  } = definition;
  const standing = standingOf(definition);
  const recordsMoves = moveIn === undefined;
  const notation = completeNotation(definition.notation ?? {}, moves);
  return {
    isBuiltIn,
    name,
    title: definition.title,
    summary: definition.summary ?? "A game of your own.",
    rules: [rules]
      .flat()
      .flatMap((text) => text.split(/\n\s*\n/).map((paragraph) => paragraph.trim().replace(/\s+/g, " "))),
    glossary: definition.glossary ?? {},
    seats: seatsOf(definition),
    lowestWins: definition.lowestWins ?? false,
    options: definition.options ?? [],
    machine,
    events: { ...turnEventFields, ...(recordsMoves && movedFields), ...definition.events },
    initialContext,
    standing,
    moves,
    position(context) {
      const own = position(context);
      const seen = holdsCollections(context) ? withCollectionsCopied(own) : own;
      return isRecord(seen) ? seen : { value: seen };
    },
    key: definition.key,
    secrets: definition.secrets,
    recordsMoves,
    moveIn:
      moveIn ??
      (({ type, move }, context) =>
        type === "Moved"
          ? moves(context).find((candidate) => loggedMoveText(candidate) === move)
          : undefined),
    scoreIn,
    notation,
    view: completeView(definition.view ?? {}, { standing, notation, recordsMoves }),
    bots: (definition.bots ?? []).map(botKindOf),
    solvers: definition.solvers ?? {},
    invariants: definition.invariants ?? {},
  };
}

/** Makes a game of a statechart and the ways to read it. A faulty definition throws a TypeError that names the member. */
export function defineGame<
  Machine extends AnyStateMachine,
  const Specs extends readonly OptionSpec[] = [],
  Position = ContextFrom<Machine>,
>(
  definition: Definition<Machine, Specs, Position>,
): Game<GameTypes<EmittedFrom<Machine> | Moved, OptionsOf<Specs>, Position>>;
export function defineGame(definition: ErasedDefinition): Game {
  const flaw = flawInDefinition(definition);
  if (flaw !== undefined) throw faultyDefinition("defineGame", flaw);
  return completeGame(watchedDefinition(definition), false);
}

/** `defineGame` for a game that the laws vouch for, which is neither checked nor watched. */
export const defineBuiltIn: typeof defineGame = (definition: ErasedDefinition): Game<never> =>
  completeGame(definition, true);
