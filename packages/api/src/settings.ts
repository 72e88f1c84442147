// What programs pass in. Not all of them are type-checked, so each setting is checked again here.

import { refuse } from "@dicelog/engine/basics";
import {
  AFunction,
  AnObject,
  AWhole,
  Count,
  field,
  flawIn,
  type Game,
  type GameTypes,
  must,
  type Options,
  type OptionsIn,
  optional,
  type Player,
  parseOptions,
  parseSeat,
} from "@dicelog/engine/game";
import { type Solving, seatPlayers } from "@dicelog/solver";
import * as t from "io-ts";
import type { Bot } from "./game-state.js";
import { chosenGame } from "./games.js";
import type { Bots } from "./snapshot.js";

export interface SeatSettings<Types = GameTypes> {
  /** Seats as on the command line: `Ann`, `bot:optimal`, `Hal=bot:hold-at-25`. */
  readonly players: readonly string[];
  readonly options?: Partial<OptionsIn<Types>>;
  /** Bots of your own, seated as `bot:NAME`. */
  readonly bots?: Readonly<Record<string, Bot<Types>>>;
}

export interface StartSettings<Types = GameTypes> extends SeatSettings<Types> {
  /** Without a seed, `roll` is given the faces. */
  readonly seed?: string;
  /** Real dice, whose log records each `undo`. */
  readonly dice?: "manual";
}

export interface ReplaySettings {
  /** Which of the log's games, from 1. The default is the last. */
  readonly game?: number;
  /** The last `seq` to replay. */
  readonly to?: number;
  /** Games of your own that the log may name. */
  readonly games?: readonly Game[];
  readonly bots?: Bots;
}

export interface SimulateSettings<Types = GameTypes> extends SeatSettings<Types>, Solving {
  /** How many seeds to play: 1,000 by default. */
  readonly games?: number;
  readonly seed?: string;
  /** The number of the first game. */
  readonly first?: number;
  readonly rotate?: boolean;
  readonly roundRobin?: boolean;
}

const options = optional(AnObject);
const bots = optional(t.record(t.string, optional(AFunction), "an object"));
/** A number is the same seed as its digits, as it is on the command line. */
const ASeed = must("text", (value) => typeof value === "string" || typeof value === "number");
const seating = { players: t.array(field.text, "a list"), options, bots, seed: optional(ASeed) };

export const START_SETTINGS = { ...seating, dice: optional(t.literal("manual")) };
export const REPLAY_SETTINGS = {
  game: optional(AWhole),
  to: optional(AWhole),
  games: optional(t.array(AnObject, "a list")),
  bots,
};
export const SOLVE_SETTINGS = { options };
export const SIMULATE_SETTINGS = {
  ...seating,
  games: optional(must("a whole number from 1", (games) => Count.is(games) && games > 0)),
  first: optional(must("a whole number from 0", Count.is)),
};

export function checkSettings(settings: unknown, members: t.Props): void {
  const flaw = flawIn(t.type(members, "an object"), settings, "settings");
  if (flaw !== undefined) refuse("usage", flaw);
}

/** The game with its options and players. */
export function seated(
  choice: unknown,
  settings: SeatSettings,
  inPairs = false,
): { game: Game; options: Options; players: readonly Player[] } {
  const game = chosenGame(choice);
  const seats = settings.players.map(parseSeat);
  return {
    game,
    options: parseOptions(game, settings.options ?? {}),
    players: seatPlayers(game, seats, Object.keys(settings.bots ?? {}), inPairs),
  };
}
