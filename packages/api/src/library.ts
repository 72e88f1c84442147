// All that `import … from "dicelog"` gives. Nothing here can be taken away again, so add with care.

import type { Solution } from "@dicelog/analysis";
import { seatPlayers, solutionOf } from "@dicelog/analysis";
import type { DiceOrigin, Game, Options, Result, Step } from "@dicelog/engine";
import {
  checkSeed,
  cutAfter,
  fail,
  findGame,
  headerFor,
  Match,
  parseOptions,
  parseRecording,
  parseSeat,
  START,
  stepsOf,
} from "@dicelog/engine";
import { isLeft, map, right } from "fp-ts/lib/Either.js";
import type { Bot, GameState } from "./game-state.js";
import { games } from "./games.js";
import { memoryTables } from "./memory-tables.js";
import { extended } from "./snapshot.js";

export type { Advice, Review, Solution, Turn } from "@dicelog/analysis";
export {
  formatLog,
  type Game,
  type LogEvent,
  type Player,
  type Problem,
  type Result,
  turnEventFields,
} from "@dicelog/engine";
export { unwrap } from "./unwrap.js";
export type { Bot, GameState };

export const gameNames: readonly string[] = Object.freeze(games.map(({ name }) => name));

export interface StartSettings {
  /** Seats as on the command line: `Ann`, `bot:optimal`, `Hal=bot:hold-at-25`. */
  readonly players: readonly string[];
  readonly options?: Options;
  /** Without a seed, `roll` is given the faces. */
  readonly seed?: string;
  /** Bots of your own, seated as `bot:NAME`. */
  readonly bots?: Readonly<Record<string, Bot>>;
}

export interface ReplaySettings {
  /** Which of the log's games, from 1. The default is the last. */
  readonly game?: number;
  /** The last `seq` to replay. */
  readonly to?: number;
  /** Games of your own that the log may name. */
  readonly games?: readonly Game[];
  readonly bots?: Readonly<Record<string, Bot>>;
}

function gameFrom(game: string | Game): Result<Game> {
  return typeof game === "string" ? findGame(games, game) : right(game);
}

function originFor(seed: string | undefined): Result<DiceOrigin> {
  if (seed === undefined) return right({ source: "script" });
  return map((text: string): DiceOrigin => ({ source: "seed", seed: text }))(checkSeed(String(seed)));
}

export function startGame(nameOrGame: string | Game, settings: StartSettings): Result<GameState> {
  if (!Array.isArray(settings?.players))
    return fail("usage", 'startGame needs a list of players, as in { players: ["Ann"] }');
  const { bots = {} } = settings;
  const game = gameFrom(nameOrGame);
  if (isLeft(game)) return game;
  const options = parseOptions(game.right, settings.options ?? {});
  if (isLeft(options)) return options;
  const players = seatPlayers(game.right, settings.players.map(String).map(parseSeat), Object.keys(bots));
  if (isLeft(players)) return players;
  const dice = originFor(settings.seed);
  if (isLeft(dice)) return dice;
  const match = new Match(game.right, headerFor(game.right, options.right, players.right, dice.right));
  return map((step: Step) => extended({ inputs: [], events: [], bots }, match, [step]))(match.apply(START));
}

/** Checks a log against the rules, and gives the game as it stands there. */
export function replayLog(log: string | Uint8Array, settings: ReplaySettings = {}): Result<GameState> {
  const whole = parseRecording(log, [...(settings.games ?? []), ...games], settings.game);
  const recording = isLeft(whole) ? whole : cutAfter(whole.right, settings.to);
  if (isLeft(recording)) return recording;
  const match = new Match(recording.right.game, recording.right.header);
  const steps = [...stepsOf(recording.right, match)];
  return right(extended({ inputs: [], events: [], bots: settings.bots ?? {} }, match, steps));
}

export async function solve(nameOrGame: string | Game, options: Options = {}): Promise<Result<Solution>> {
  const game = gameFrom(nameOrGame);
  if (isLeft(game)) return game;
  const checked = parseOptions(game.right, options);
  return isLeft(checked) ? checked : solutionOf(game.right, checked.right, memoryTables);
}
