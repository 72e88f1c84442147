import type { AnyStateMachine, ContextFrom, EmittedFrom } from "xstate";
import { isRecord } from "../basics/json.js";
import { flawInDefinition } from "./check-definition.js";
import { completeView } from "./default-view.js";
import type { Definition, ErasedDefinition } from "./definition.js";
import { type Moved, movedFields, turnEventFields } from "./events.js";
import type { Game } from "./game.js";
import type { GameTypes } from "./game-types.js";
import { completeNotation, plainMoveText } from "./notation.js";
import type { OptionSpec, OptionsOf } from "./options.js";
import { botKindOf } from "./strategy.js";

/** Fills in the defaults, and checks nothing. */
export function completeGame(definition: ErasedDefinition, kind: Game["kind"]): Game {
  const {
    name,
    machine,
    initialContext,
    standing,
    moves,
    moveIn,
    scoreIn,
    position = (context) => context,
  } = definition;
  const recordsMoves = moveIn === undefined;
  const notation = completeNotation(definition.notation ?? {}, moves);
  return {
    kind,
    name,
    summary: definition.summary ?? "A game of your own.",
    options: definition.options ?? [],
    machine,
    events: { ...turnEventFields, ...(recordsMoves && movedFields), ...definition.events },
    initialContext,
    standing,
    moves,
    position(context) {
      const seen = position(context);
      return isRecord(seen) ? seen : { value: seen };
    },
    recordsMoves,
    moveIn:
      moveIn ??
      (({ type, move }, context) =>
        type === "Moved" ? moves(context).find((candidate) => plainMoveText(candidate) === move) : undefined),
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
  if (flaw !== undefined) throw new TypeError(`defineGame: ${flaw}`);
  return completeGame(definition, "defined");
}
