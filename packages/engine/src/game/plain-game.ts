import * as t from "io-ts";
import type { AnyStateMachine } from "xstate";
import { isRecord } from "../basics/json.js";
import { remembered } from "../basics/lists.js";
import type { Result } from "../basics/problem.js";
import { refuse } from "../basics/refusal.js";
import { AMachine, impurityIn, SomeEvents } from "./check-definition.js";
import { AFunction, flawIn } from "./decode.js";
import { completeGame } from "./define-game.js";
import type { ErasedDefinition } from "./definition.js";
import type { EventBody, EventFields } from "./events.js";
import { field } from "./fields.js";
import type { Game } from "./game.js";
import type { Move } from "./move.js";
import type { OptionSpec, Setup } from "./options.js";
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

const APlainGame = t.type(
  {
    name: field.text,
    machine: AMachine,
    ...Object.fromEntries(FUNCTIONS.map((name) => [name, AFunction])),
    options: t.array(t.type({ name: field.text }, "an object"), "a list"),
    events: SomeEvents,
    moveIn: AFunction,
    parseMoves: AFunction,
  },
  "an object",
);

function isPlainGame(value: unknown): value is PlainGame {
  return flawIn(APlainGame, value) === undefined;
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
  const impurity = impurityIn(machine.root);
  if (impurity) refuse("usage", impurity);
  const standing: Game["standing"] = (context) => ({
    seat: plain.seat(context),
    scores: plain.scores(context),
    // It was only ever asked while dice were awaited, and may fail at other times.
    get diceWanted() {
      return plain.diceWanted(context);
    },
  });
  const definition: ErasedDefinition = {
    name,
    options,
    machine,
    events,
    bots,
    initialContext: (setup) => plain.opening(setup),
    standing: (context) => ({ seat: plain.seat(context), scores: plain.scores(context), diceWanted: 0 }),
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
  const extras = { standing, merge: plain.merge?.bind(plain), odds: plain.odds?.bind(plain) };
  return { ...completeGame(definition, "plain"), ...extras };
}

const adapted = new WeakMap<PlainGame, Game>();

/** Takes a game from `defineGame` or a plain one, and says what is wrong with anything else. */
export function gameFrom(value: unknown): Game {
  if (isGame(value)) return value;
  if (isPlainGame(value)) return remembered(adapted, value, () => adapt(value));
  if (isRecord(value) && "initialContext" in value)
    refuse("usage", "this is a definition, not a game; pass it to defineGame");
  return refuse("usage", `${flawIn(APlainGame, value)}`);
}
