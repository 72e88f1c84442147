import { right } from "fp-ts/lib/Either.js";
import type { AnyStateMachine } from "xstate";
import { isRecord } from "../result/json.js";
import { remembered } from "../result/lists.js";
import { fail, type Result } from "../result/problem.js";
import { aMachine, someEvents } from "./check-definition.js";
import { completeGame } from "./define-game.js";
import type { ErasedDefinition } from "./definition.js";
import type { EventBody, EventFields } from "./events.js";
import type { Game } from "./game.js";
import type { Move } from "./move.js";
import type { OptionSpec, Setup } from "./options.js";
import { aFunction, aText, having, listOf } from "./shape.js";
import type { Solver } from "./solver.js";
import type { BotKind, Strategy } from "./strategy.js";

/** A game as one plain object, with no defaults. The library exports this type as `Game`, so it cannot change. */
export interface PlainGame<Context = unknown, M extends Move = Move, E extends EventBody = EventBody> {
  readonly name: string;
  readonly options: readonly OptionSpec[];
  readonly machine: AnyStateMachine;
  readonly events: EventFields;
  /** The chart's context before `start`. */
  opening(setup: Setup): Context;
  merge?(context: Context, changes: Partial<Context>): Context;
  seat(context: Context): number;
  diceWanted(context: Context): number;
  scores(context: Context): readonly number[];
  position(context: Context): Readonly<Record<string, unknown>>;
  /** Every move that might be legal, in the game's fixed order. */
  candidates(context: Context): readonly M[];
  moveIn(event: E): M | undefined;
  scoreIn(event: E): number | undefined;
  parseMoves(text: string): Result<readonly M[]>;
  formatMove(move: M): string;
  explainRefusal?(context: Context, move: M): string;
  readonly bots?: readonly BotKind<Context, M>[];
  solver?(setup: Setup): Promise<Result<Solver<Context, M>>>;
  odds?(setup: Setup, strategies: readonly Strategy<Context, M>[]): Promise<Result<readonly number[]>>;
}

const FUNCTIONS = ["opening", "seat", "diceWanted", "scores", "position", "candidates", "formatMove"];

const aPlainGame = having({
  name: aText,
  machine: aMachine,
  ...Object.fromEntries(FUNCTIONS.map((name) => [name, aFunction])),
  options: listOf(having({ name: aText })),
  events: someEvents,
  moveIn: aFunction,
  parseMoves: aFunction,
});

function isPlainGame(value: unknown): value is PlainGame {
  return aPlainGame(value, "") === undefined;
}

/** Another copy of the library may have defined it, so it is known by its shape. */
function isGame(value: unknown): value is Game {
  return (
    isRecord(value) &&
    typeof value.kind === "string" &&
    typeof value.standing === "function" &&
    "recordsMoves" in value
  );
}

/** Members are called as methods, since the object may be an instance of a class. */
function adapt(plain: PlainGame): Game {
  const { name, options, machine, events, bots } = plain;
  const definition: ErasedDefinition = {
    name,
    options,
    machine,
    events,
    bots,
    initialContext: (setup) => plain.opening(setup),
    standing: (context) => ({
      seat: plain.seat(context),
      scores: plain.scores(context),
      // It was only ever asked while dice were awaited, and may fail at other times.
      get diceWanted() {
        return plain.diceWanted(context);
      },
    }),
    moves: (context) => plain.candidates(context),
    position: (context) => plain.position(context),
    moveIn: (event) => plain.moveIn(event),
    scoreIn: plain.scoreIn?.bind(plain),
    notation: {
      format: (move) => plain.formatMove(move),
      parse: (text) => plain.parseMoves(text),
      explainRefusal: plain.explainRefusal?.bind(plain),
    },
    solvers: { points: plain.solver?.bind(plain) },
  };
  const extras = { merge: plain.merge?.bind(plain), odds: plain.odds?.bind(plain) };
  return { ...completeGame(definition, "plain"), ...extras };
}

const adapted = new WeakMap<PlainGame, Game>();

/** Takes a game from `defineGame` or a plain one, and says what is wrong with anything else. */
export function gameFrom(value: unknown): Result<Game> {
  if (isGame(value)) return right(value);
  if (isPlainGame(value)) return right(remembered(adapted, value, () => adapt(value)));
  if (isRecord(value) && "initialContext" in value)
    return fail("usage", "this is a definition, not a game; pass it to defineGame");
  return fail("usage", aPlainGame(value, "") ?? "");
}
