import { checkSeed, cutAfter, Match, matchOf, parseRecording } from "@dicelog/engine";
import { attempt, type Result, refuse, showValue } from "@dicelog/engine/basics";
import { type DiceOrigin, gameFrom, headerFor } from "@dicelog/engine/game";
import type { GameState } from "./game-state.js";
import { builtInGames, type GameChoice, type TypesOf } from "./games.js";
import {
  checkSettings,
  REPLAY_SETTINGS,
  type ReplaySettings,
  START_SETTINGS,
  type StartSettings,
  seated,
} from "./settings.js";
import { stateOf } from "./snapshot.js";

function originFor({ seed, dice }: StartSettings): DiceOrigin {
  if (seed === undefined) return { source: dice ?? "script" };
  if (dice) refuse("usage", "a game has a seed or manual dice, not both");
  return { source: "seed", seed: checkSeed(String(seed)) };
}

export function startGame<Choice extends GameChoice>(
  game: Choice,
  settings: StartSettings<TypesOf<Choice>>,
): Result<GameState<TypesOf<Choice>>>;
export function startGame(choice: GameChoice, settings: StartSettings): Result<GameState> {
  return attempt(() => {
    checkSettings(settings, START_SETTINGS);
    const { game, options, players } = seated(choice, settings);
    return stateOf(
      Match.start(game, headerFor(game, options, players, originFor(settings))),
      settings.bots ?? {},
    );
  });
}

function bytesOf(log: unknown): string | Uint8Array {
  if (typeof log === "string") return log;
  if (ArrayBuffer.isView(log)) return new Uint8Array(log.buffer, log.byteOffset, log.byteLength);
  if (log instanceof ArrayBuffer) return new Uint8Array(log);
  return refuse("usage", `a log must be text or bytes, not ${showValue(log)}`);
}

/** Checks a log against the rules, and gives the game as it stands there. */
export function replayLog(
  log: string | Uint8Array | ArrayBuffer,
  settings: ReplaySettings = {},
): Result<GameState> {
  return attempt(() => {
    checkSettings(settings, REPLAY_SETTINGS);
    const games = [...(settings.games ?? []).map(gameFrom), ...builtInGames];
    const recording = cutAfter(parseRecording(bytesOf(log), games, settings.game), settings.to);
    return stateOf(matchOf(recording, true), settings.bots ?? {});
  });
}
