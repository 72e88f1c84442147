import type { AnyStateMachine } from "xstate";
import { refuseMisspelt } from "../basics/refusal.js";
import { listWords, quote } from "../basics/text.js";
import type { EventBody, EventFields } from "./events.js";
import type { Invariant } from "./invariant.js";
import type { Move } from "./move.js";
import type { Notation } from "./notation.js";
import type { OptionSpec, Setup } from "./options.js";
import type { Solvers } from "./solver.js";
import type { BotKind } from "./strategy.js";
import type { View } from "./view.js";

/** What the engine must know of any position. */
export interface Standing {
  /** Whose turn it is, from 0. */
  readonly seat: number;
  readonly scores: readonly number[];
  /** How many dice the next throw takes. */
  readonly diceWanted: number;
}

/** A game as the engine sees it: a definition with every default filled in, and its own types erased. */
export interface Game<Types = unknown> {
  /** The laws vouch for a built-in game, so its steps go unaudited. A plain one is a released `Game` object. */
  readonly kind: "built-in" | "defined" | "plain";
  readonly name: string;
  readonly summary: string;
  readonly options: readonly OptionSpec[];
  readonly machine: AnyStateMachine;
  readonly events: EventFields;
  initialContext(setup: Setup): unknown;
  standing(context: unknown): Standing;
  moves(context: unknown): readonly Move[];
  position(context: unknown): Readonly<Record<string, unknown>>;
  /** Whether the engine puts a `Moved` event before those of each move. */
  readonly recordsMoves: boolean;
  moveIn(event: EventBody, context: unknown): Move | undefined;
  scoreIn?(event: EventBody): number | undefined;
  readonly notation: Notation;
  readonly view: View;
  readonly bots: readonly BotKind[];
  readonly solvers: Solvers;
  readonly invariants: Readonly<Record<string, Invariant>>;
  /** A hint for the compiled chart: `{ ...context, ...changes }` with the fields spelled out, which V8 runs far faster. */
  merge?(context: unknown, changes: object): unknown;
  /** Only the compiler sees this. */
  readonly types?: Types;
}

export function findGame<G extends Game>(games: readonly G[], name: string): G {
  const game = games.find((candidate) => candidate.name === name);
  if (game) return game;
  const names = games.map((candidate) => candidate.name);
  const word = (hint: string): string =>
    `unknown game ${quote(name)}.${hint} The games are ${listWords(names)}`;
  return refuseMisspelt("usage", name, names, word, { code: "unknown-game" });
}

/** The same for a name that someone typed, in any case. */
export function findTypedGame<G extends Game>(games: readonly G[], typed: string): G {
  return findGame(games, games.find(({ name }) => name.toLowerCase() === typed.toLowerCase())?.name ?? typed);
}
