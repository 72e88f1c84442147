import type { Awaitable, Game, Recording, Result } from "@dicelog/engine";
import { parseRecording } from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import type { Playthrough } from "./playthrough.js";

export interface Law {
  readonly name: string;
  /** Throws if the playthrough breaks the law. */
  check(playthrough: Playthrough): Awaitable<void>;
  /** Games that it is held to as well as the generated ones. */
  examples?(): readonly Playthrough[];
}

export type LawsByName = Readonly<Record<string, Law["check"]>>;

export function accepted<A>(result: Result<A>): A {
  if (isLeft(result)) throw new Error(`refused: ${result.left.message}`);
  return result.right;
}

export function readRecording(game: Game, log: string | Uint8Array): Result<Recording> {
  return parseRecording(log, [game]);
}
