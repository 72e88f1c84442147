import { right } from "fp-ts/lib/Either.js";
import type { AnyStateMachine } from "xstate";
import type { Result } from "../result/problem.js";
import { fail } from "../result/problem.js";
import { listWords, quote, suggestion } from "../result/text.js";
import type { EventBody, EventFields } from "./events.js";
import type { Move } from "./move.js";
import type { OptionSpec, Setup } from "./options.js";
import type { Solver } from "./solver.js";
import type { BotKind, Strategy } from "./strategy.js";

/**
 * A game is a pure statechart, and the ways to read it. The chart's first state takes `start`.
 * A state that takes `dice` awaits dice, a final state awaits nothing, and any other awaits a move.
 */
export interface Game<Context = unknown, M extends Move = Move, E extends EventBody = EventBody> {
  readonly name: string;
  readonly options: readonly OptionSpec[];
  readonly machine: AnyStateMachine;
  readonly events: EventFields;
  /** The chart's context before `start`. */
  opening(setup: Setup): Context;
  /** `{ ...context, ...changes }` with the fields spelled out, which V8 runs five times as fast. */
  merge?(context: Context, changes: Partial<Context>): Context;
  seat(context: Context): number;
  diceWanted(context: Context): number;
  scores(context: Context): readonly number[];
  /** What a bot is told: plain JSON. */
  position(context: Context): Readonly<Record<string, unknown>>;
  /** Every move that might be legal, in the game's fixed order. The chart picks out those that are. */
  candidates(context: Context): readonly M[];
  /** The move that an event shows to have been made. Its faces are read from its `dice` field. */
  moveIn(event: E): M | undefined;
  /** The score that an event gives its `player`, if it sets one. */
  scoreIn(event: E): number | undefined;
  /** The moves in a line of text, which arrives trimmed and in lower case. */
  parseMoves(text: string): Result<readonly M[]>;
  formatMove(move: M): string;
  /** Words for a move that the chart has refused. */
  explainRefusal?(context: Context, move: M): string;
  /** Built-in bots beside `random` and `optimal`. */
  readonly bots?: readonly BotKind<Context, M>[];
  solver?(setup: Setup): Promise<Result<Solver<Context, M>>>;
  /** Each seat's exact chance of winning when these strategies play. */
  odds?(setup: Setup, strategies: readonly Strategy<Context, M>[]): Promise<Result<readonly number[]>>;
}

export function findGame<G extends Game>(games: readonly G[], name: string): Result<G> {
  const game = games.find((candidate) => candidate.name === name);
  if (game) return right(game);
  const names = games.map((candidate) => candidate.name);
  return fail(
    "usage",
    `unknown game ${quote(name)}.${suggestion(name, names)} The games are ${listWords(names)}`,
  );
}
