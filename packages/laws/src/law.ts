import { type Awaitable, type Game, parseRecording, type Recording, type Result } from "@dicelog/engine";
import type { Playthrough } from "./playthrough.js";

export interface Law {
  readonly name: string;
  /** Throws if the playthrough breaks the law. */
  check(playthrough: Playthrough): Awaitable<void>;
  /** Games that it is held to as well as the generated ones. */
  examples?(): readonly Playthrough[];
}

export type LawsByName = Readonly<Record<string, Law["check"]>>;

export function readRecording(game: Game, log: string | Uint8Array): Result<Recording> {
  return parseRecording(log, [game]);
}
