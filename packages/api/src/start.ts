import {
  checkSeed,
  cutAfter,
  type DiceOrigin,
  fail,
  gameFrom,
  headerFor,
  Match,
  type Options,
  parseRecording,
  type Result,
  START,
  type Step,
  showValue,
} from "@dicelog/engine";
import { bind, chain, map, right, traverseArray } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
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
import { recordedState, stateAfter } from "./snapshot.js";

function originFor({ seed, dice }: StartSettings): Result<DiceOrigin> {
  if (seed === undefined) return right({ source: dice ?? "script" });
  if (dice) return fail("usage", "a game has a seed or manual dice, not both");
  return map((text: string): DiceOrigin => ({ source: "seed", seed: text }))(checkSeed(String(seed)));
}

export function startGame<Choice extends GameChoice, const Given extends Options = Options>(
  game: Choice,
  settings: StartSettings<TypesOf<Choice>, Given>,
): Result<GameState<TypesOf<Choice>>>;
export function startGame(choice: GameChoice, settings: StartSettings): Result<GameState> {
  return pipe(
    checkSettings(settings, START_SETTINGS),
    chain(() => seated(choice, settings)),
    bind("dice", () => originFor(settings)),
    chain(({ game, options, players, dice }) => {
      const match = new Match(game, headerFor(game, options, players, dice));
      return map((step: Step) => stateAfter(match, [step], settings.bots ?? {}))(match.apply(START));
    }),
  );
}

function bytesOf(log: unknown): Result<string | Uint8Array> {
  if (typeof log === "string") return right(log);
  if (ArrayBuffer.isView(log)) return right(new Uint8Array(log.buffer, log.byteOffset, log.byteLength));
  return log instanceof ArrayBuffer
    ? right(new Uint8Array(log))
    : fail("usage", `a log must be text or bytes, not ${showValue(log)}`);
}

/** Checks a log against the rules, and gives the game as it stands there. */
export function replayLog(
  log: string | Uint8Array | ArrayBuffer,
  settings: ReplaySettings = {},
): Result<GameState> {
  return pipe(
    checkSettings(settings, REPLAY_SETTINGS),
    chain(() => traverseArray(gameFrom)(settings.games ?? [])),
    chain((own) =>
      chain((bytes: string | Uint8Array) => parseRecording(bytes, [...own, ...builtInGames], settings.game))(
        bytesOf(log),
      ),
    ),
    chain((recording) => cutAfter(recording, settings.to)),
    map((recording) => recordedState(recording, settings.bots ?? {})),
  );
}
