import type * as t from "io-ts";
import type { AnyStateMachine, ContextFrom, EmittedFrom, EventFromLogic } from "xstate";
import type { Invariant } from "../checking/invariant.js";
import type { EventBody, EventFields, EventsOf, Options, TurnEvent } from "../events.js";
import type { Seats } from "../game.js";
import type { Move, Start, Throw } from "../move.js";
import type { OptionSpec, OptionsOf, Setup } from "../options.js";
import type { Secrets } from "../secrets.js";
import type { Solvers } from "../solving/solver.js";
import type { BotKind, SimpleBot } from "../solving/strategy.js";
import type { GivenStanding } from "../standing.js";
import type { Notation } from "../view/notation.js";
import type { ViewDefinition } from "../view/view.js";

/** The `types` of xstate's `setup`, for a game with this context, these moves and these fields of events. */
export interface ChartTypes<Context, M extends Move, Fields extends EventFields> {
  context?: Context;
  input?: Context;
  events?: Start | Throw | M;
  emitted?: TurnEvent | EventsOf<Fields>;
}

/**
 * The events that a machine takes, less the engine's. The second member is always `never`. It stops
 * the compiler widening `{ type: "bank" }` to any string before it has inferred the machine.
 */
type MoveOf<Machine extends AnyStateMachine> =
  | Extract<Exclude<EventFromLogic<Machine>, Start | Throw>, Move>
  | (Machine extends AnyStateMachine
      ? never
      : { readonly type: ""; readonly [field: string]: "" | 0 | true });

/** A codec that takes every value of this type. */
type CodecFor<Value> = t.Mixed & { readonly encode: (value: Value) => unknown };

type CodecsFor<E> = { readonly [Field in Exclude<keyof E, "type">]: CodecFor<E[Field]> };

/** Codecs for all that is emitted. A machine with no types may have any. */
export type FieldsFor<E extends { readonly type: string }> = string extends E["type"]
  ? EventFields
  : { readonly [Each in E as Exclude<Each["type"], TurnEvent["type"]>]: CodecsFor<Each> };

/** The members whose types follow from the machine. docs/own-games.md describes each. */
export interface Readings<Context, M extends Move, E, Chosen, Position> {
  /** The chart's context before the game begins. */
  initialContext(setup: Setup<Chosen>): Context;
  standing(context: Context): GivenStanding;
  /** Every move that might be legal, in a fixed order. The chart's guards pick out those that are. */
  moves(context: Context): readonly M[];
  /** The move that the first event after it shows. Without this, the engine records each move as `Moved`. */
  moveIn?(event: E, context: Context): M | undefined;
  /** The score that an event gives its `player`, for logs that stop among the events of one move. */
  scoreIn?(event: E): number | undefined;
  /** What an outside bot is told, as plain JSON. The default is the context. */
  position?(context: Context): Position;
  /** The part of the context that the future depends on, so that the solver has fewer positions. The default is all of it. */
  key?(context: Context): unknown;
  readonly notation?: Partial<Notation<Context, M>>;
  readonly view?: ViewDefinition<Context, M, E>;
  readonly bots?: readonly (SimpleBot<Context, M> | BotKind<Context, M>)[];
  readonly solvers?: Solvers<Context, M>;
  readonly secrets?: Secrets<Context, M, E>;
  /** What `dicelog check` holds the game to, by name. */
  readonly invariants?: Readonly<Record<string, Invariant<Context, E, Chosen>>>;
}

/** What a definition and a house rule may both say. */
export interface Description<Context = unknown, E = EventBody, Chosen = Options> {
  readonly name: string;
  /** What the app calls it. The default is its name, with spaces for dashes. */
  readonly title?: string;
  readonly summary?: string;
  /** For a newcomer: a list of paragraphs, or one text with blank lines between them. */
  readonly rules?: string | readonly string[];
  readonly invariants?: Readonly<Record<string, Invariant<Context, E, Chosen>>>;
}

interface Identity<Machine, Fields, Specs> extends Omit<Description, "invariants"> {
  /** What each of its terms means, for `help TERM`. */
  readonly glossary?: Readonly<Record<string, string>>;
  readonly seats?: Partial<Seats>;
  readonly lowestWins?: boolean | "alone";
  readonly machine: Machine;
  /** The fields of each event that the machine emits, other than `TurnStarted` and `GameEnded`. */
  readonly events: Fields;
  readonly options?: Specs;
}

export interface Definition<Machine extends AnyStateMachine, Specs extends readonly OptionSpec[], Position>
  extends Identity<Machine, FieldsFor<EmittedFrom<Machine>>, Specs>,
    Readings<ContextFrom<Machine>, MoveOf<Machine>, EmittedFrom<Machine>, OptionsOf<Specs>, Position> {}

export interface ErasedDefinition
  extends Identity<AnyStateMachine, EventFields, readonly OptionSpec[]>,
    Readings<unknown, Move, EventBody, Options, unknown> {}
