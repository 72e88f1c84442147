// What programs pass in. Not all of them are type-checked, so each setting is checked again here.

import { type Solving, seatPlayers } from "@dicelog/analysis";
import { refuse } from "@dicelog/engine/basics";
import {
  AFunction,
  AnObject,
  AWhole,
  Count,
  flawIn,
  type Game,
  type GameTypes,
  must,
  type Options,
  optional,
  type PlainGame,
  type Player,
  parseOptions,
  parseSeat,
} from "@dicelog/engine/game";
import * as t from "io-ts";
import type { Bot } from "./game-state.js";
import { chosenGame } from "./games.js";
import type { Bots } from "./snapshot.js";

type Accepted<Real, Given> = string extends Given
  ? Given
  : Real extends number
    ? number | `${number}`
    : Given extends string
      ? Lowercase<Given> extends Lowercase<Real & string>
        ? Given
        : Real
      : Real;

type OptionsOfTypes<Types> = Types extends GameTypes<unknown, infer Real, unknown> ? Real : never;

/** Options as they may be given. The compiler refuses only what could never work, such as an option that the game lacks. */
export type GivenOptions<Types, Given> = string extends keyof OptionsOfTypes<Types>
  ? Given
  : string extends keyof Given
    ? Given | Partial<OptionsOfTypes<Types>>
    : {
        readonly [Name in keyof Given]: Name extends keyof OptionsOfTypes<Types>
          ? Accepted<OptionsOfTypes<Types>[Name], Given[Name]>
          : never;
      };

export interface SeatSettings<Types = GameTypes, Given = Options> {
  /** Seats as on the command line: `Ann`, `bot:optimal`, `Hal=bot:hold-at-25`. */
  readonly players: readonly string[];
  readonly options?: Given & GivenOptions<Types, Given>;
  /** Bots of your own, seated as `bot:NAME`. */
  readonly bots?: Readonly<Record<string, Bot<Types>>>;
}

export interface StartSettings<Types = GameTypes, Given = Options> extends SeatSettings<Types, Given> {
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
  readonly games?: readonly (Game | PlainGame)[];
  readonly bots?: Bots;
}

export interface SimulateSettings<Types = GameTypes, Given = Options>
  extends SeatSettings<Types, Given>,
    Solving {
  /** How many seeds to play: 1,000 by default. */
  readonly games?: number;
  readonly seed?: string;
  /** The number of the first game. */
  readonly first?: number;
  readonly rotate?: boolean;
  readonly roundRobin?: boolean;
}

/** Null has always been taken for "not given", where this is used. */
function orNull(codec: t.Mixed): t.Mixed {
  return new t.Type(
    codec.name,
    codec.is,
    (value, context) => optional(codec).validate(value ?? undefined, context),
    t.identity,
  );
}

const options = orNull(AnObject);
const bots = orNull(t.record(t.string, optional(AFunction), "an object"));
// A number has always been taken as its digits.
const AWord = must("text", (value) => ["string", "number", "bigint"].includes(typeof value));
const seating = { players: t.array(AWord, "a list"), options, bots, seed: optional(AWord) };

export const START_SETTINGS = { ...seating, dice: optional(t.literal("manual")) };
export const REPLAY_SETTINGS = {
  game: orNull(AWhole),
  to: optional(AWhole),
  games: orNull(t.array(AnObject, "a list")),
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
  const seats = settings.players.map(String).map(parseSeat);
  return {
    game,
    options: parseOptions(game, settings.options ?? {}),
    players: seatPlayers(game, seats, Object.keys(settings.bots ?? {}), inPairs),
  };
}
