import type { Game, Recording, Result } from "@dicelog/engine";
import { parseRecording } from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import type { Playthrough } from "./playthrough.js";

/** Throws if the playthrough breaks it. */
export type Law = (playthrough: Playthrough) => void;

export function ensure(holds: boolean, claim: string): asserts holds {
  if (!holds) throw new Error(`it is not so that ${claim}`);
}

export function ensureSame(found: unknown, expected: unknown, subject: string): void {
  const [left, right] = [JSON.stringify(found), JSON.stringify(expected)];
  if (left !== right) throw new Error(`${subject}: expected ${right}, found ${left}`);
}

export function accepted<A>(result: Result<A>): A {
  if (isLeft(result)) throw new Error(`refused: ${result.left.message}`);
  return result.right;
}

export function readRecording(game: Game, log: string | Uint8Array): Result<Recording> {
  return parseRecording(log, [game]);
}
