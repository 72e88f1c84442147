import { range } from "../../basics/lists.js";
import type { Result } from "../../basics/problem.js";
import type { ChartState } from "../chart-state.js";
import type { Options, Player } from "../events.js";
import { type Game, nearestSeats } from "../game.js";
import type { Setup } from "../options.js";
import type { Strategy } from "../solving/strategy.js";
import type { Description } from "./definition.js";

export interface Flag {
  readonly name: string;
  readonly placeholder: string;
  readonly about: string;
}

/** A point in a game, as flags describe it. */
export interface DescribedPosition<Context> {
  readonly seats: number;
  readonly state: ChartState<Context>;
}

/** How a house rule was made: by these changes, in turn, to a built-in game. */
export interface Lineage {
  readonly base: string;
  readonly changes: readonly Description[];
}

/** A strategy as a grid of numbers, such as the points at which to bank. */
export interface PolicyMap {
  /** A sentence that says what a cell holds. */
  readonly about: string;
  readonly rows: { readonly title: string; readonly values: readonly number[] };
  readonly columns: { readonly title: string; readonly values: readonly number[] };
  readonly cells: readonly (readonly (number | null)[])[];
}

/** A game, with what single commands need beyond the contract. */
export interface CatalogGame<Types = unknown> extends Game<Types> {
  /** Who plays when nobody is named. With `asksName`, a person is seated ahead of them. */
  readonly seating: { readonly asksName: boolean; readonly players: readonly Player[] };
  /** The sides of every die, if all are alike, so that a list of faces can be checked beforehand. */
  readonly sides?: number;
  readonly lineage?: Lineage;
  /** For a plugin: a hash of all its code. It gives nothing if the rules may depend on more, such as a file. */
  codeHash?(): Promise<string | undefined>;
  /** For the app's first screen. */
  readonly featured?: { readonly faces: readonly number[]; readonly pitch: string };
  /** For `advise GAME`. */
  readonly positionFlags?: readonly Flag[];
  parsePosition?(flags: Readonly<Record<string, string>>, options: Options): DescribedPosition<unknown>;
  /** For `score`: what a hand scores in each box of an empty card. */
  scoreHand?(faces: readonly number[]): Readonly<Record<string, number>>;
  /** For `study`: how this strategy plays against one rival. */
  policyMap?(options: Options, strategy: Strategy): PolicyMap;
  /** For `odds`: each seat's exact chance of winning when these strategies play. */
  odds?(setup: Setup, strategies: readonly Strategy[]): Promise<Result<readonly number[]>>;
}

/** As many computers as make up the usual number of players. */
export function againstComputer(bot: string, players = 2): CatalogGame["seating"] {
  const computers = range(players - 1).map((place) => ({
    name: `Computer${place > 0 ? ` ${place + 1}` : ""}`,
    bot,
  }));
  return { asksName: true, players: computers };
}

/** The game's first bot. */
function computerOf(game: Game): string {
  return game.bots.find((kind) => kind.named(kind.name))?.name ?? "random";
}

/** A game in which the dice decide everything asks nobody for a name, and has no use for advice or bots. */
export function hasDecisions(game: Game): boolean {
  return catalogued(game).seating.asksName;
}

/** Whether its chart and its key are a designer's. Those of the built-in games and their house rules are held to the laws. */
export function hasOwnRules(game: Game): boolean {
  return !game.isBuiltIn && !("lineage" in game);
}

/** Whether its key is a designer's claim, which must be tested before an answer rests on it. */
export function hasDoubtfulKey(game: Game): boolean {
  return game.key !== undefined && hasOwnRules(game) && !game.declared?.hasSureKey;
}

/** The built-in games, and then the plugins'. A plugin's game takes the place of a built-in one with its name. */
export function withPlugins<G extends Game>(builtIn: readonly G[], plugins: readonly G[]): G[] {
  return [...builtIn.filter(({ name }) => !plugins.some((own) => own.name === name)), ...plugins];
}

export function catalogued(game: Game): CatalogGame {
  return { seating: againstComputer(computerOf(game), nearestSeats(game)), ...game };
}
