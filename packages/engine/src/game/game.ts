import type { AnyStateMachine } from "xstate";
import { MAX_PLAYERS } from "../basics/limits.js";
import { refuse, refuseMisspelt } from "../basics/refusal.js";
import { counted, groupDigits, listWords, quote } from "../basics/text.js";
import type { Invariant } from "./checking/invariant.js";
import type { EventBody, EventFields } from "./events.js";
import type { Move } from "./move.js";
import type { OptionSpec, Setup } from "./options.js";
import type { Secrets } from "./secrets.js";
import type { Solvers } from "./solving/solver.js";
import type { BotKind } from "./solving/strategy.js";
import type { Standing } from "./standing.js";
import type { Notation } from "./view/notation.js";
import type { View } from "./view/view.js";

/** A game as the engine sees it: a definition with every default filled in, and its own types erased. */
export interface Game<Types = unknown> {
  /** The laws vouch for a built-in game, so its steps go unaudited. */
  readonly isBuiltIn: boolean;
  readonly name: string;
  readonly title?: string;
  readonly summary: string;
  /** Read them through `rulesOf`. */
  readonly rules: readonly string[];
  readonly glossary: Readonly<Record<string, string>>;
  readonly seats: Seats;
  /** Read it through `scoringOf`. */
  readonly lowestWins: boolean | "alone";
  readonly options: readonly OptionSpec[];
  readonly machine: AnyStateMachine;
  readonly events: EventFields;
  initialContext(setup: Setup): unknown;
  standing(context: unknown): Standing;
  moves(context: unknown): readonly Move[];
  position(context: unknown): Readonly<Record<string, unknown>>;
  /** The part of the context that the future depends on. Without this, all of it is. */
  key?(context: unknown): unknown;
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
  readonly secrets?: Secrets;
  /** Present in a game that was made from short rules. */
  readonly declared?: Declared;
  /** Only the compiler sees this. */
  readonly types?: Types;
}

/** What short rules make so by construction, and a chart by hand cannot promise. Their dice never have an order. */
export interface Declared {
  /** Whether the key holds all that the rules can read. */
  readonly hasSureKey: boolean;
  /** Whether there is a step in which everyone chooses at once. The chart asks them one by one. */
  readonly hasJointChoices: boolean;
  /** In such a step, the seats that have yet to choose. */
  choosers(context: unknown): readonly number[];
  /** The context in which one of those chooses. */
  forChooser(context: unknown, seat: number): unknown;
  /** In such a step, the context as it was before anyone chose. Any other is given back. */
  beforeChoices(context: unknown): unknown;
  /** The same machine, but slower, since its rules are stopped at the line where they misuse a field. */
  strictMachine(): AnyStateMachine;
}

/** Which way the scores of a game for this many go, to spread into a result. */
export function scoringOf({ lowestWins }: Game, seats: number): { readonly lowestWins?: true } {
  return lowestWins === true || (lowestWins === "alone" && seats === 1) ? { lowestWins: true } : {};
}

/** The rules in words, with these options' values in place of their `{names}`. The default is the usual values. */
export function rulesOf(
  { rules, options: specs }: Game,
  options: Readonly<Record<string, unknown>> = {},
): readonly string[] {
  return rules.map((paragraph) =>
    paragraph.replace(/\{([\w-]+)\}/g, (whole, name: string) => {
      const spec = specs.find((one) => one.name === name);
      const value = spec ? (options[name] ?? spec.fallback) : whole;
      return typeof value === "number" ? groupDigits(value) : `${value}`;
    }),
  );
}

/** How many can play. */
export interface Seats {
  readonly least: number;
  readonly most: number;
}

/** Fills in what a definition leaves out. */
export function seatsOf({ seats }: { readonly seats?: Partial<Seats> }): Seats {
  return { least: seats?.least ?? 1, most: seats?.most ?? MAX_PLAYERS };
}

/** The number of players nearest to this that the game allows. */
export function nearestSeats({ seats: { least, most } }: Pick<Game, "seats">, wanted = 2): number {
  return Math.max(least, Math.min(most, wanted));
}

/** Such as "2 to 4 players". */
export function describeSeats({ seats: { least, most } }: Pick<Game, "seats">): string {
  return `${least < most ? `${least} to ` : ""}${counted(most, "player")}`;
}

export function checkSeats(game: Game, seats: number): void {
  if (nearestSeats(game, seats) !== seats)
    refuse("usage", `${game.name} seats ${describeSeats(game)}, not ${seats}`);
}

export function findGame<G extends Game>(games: readonly G[], name: string): G {
  const game = games.find((candidate) => candidate.name === name);
  if (game) return game;
  const names = games.map((candidate) => candidate.name);
  const word = (hint: string): string =>
    `unknown game ${quote(name)}.${hint} The games are ${listWords(names)}`;
  return refuseMisspelt("usage", name, names, word, { code: "unknown-game" });
}

/** `findGame` for a name that someone typed, in any case. */
export function findTypedGame<G extends Game>(games: readonly G[], typed: string): G {
  return findGame(games, games.find(({ name }) => name.toLowerCase() === typed.toLowerCase())?.name ?? typed);
}
