import { getOrCreate } from "../basics/lists.js";
import type { Move } from "./move.js";

/** All that can happen to a game. */
export type Input =
  | { readonly kind: "start" }
  | { readonly kind: "move"; readonly move: Move }
  | { readonly kind: "dice"; readonly faces: readonly number[] }
  /** Back to how the game stood after event `to`. */
  | { readonly kind: "undo"; readonly to: number }
  /** Takes back a move whose dice have not been thrown. No event records either. */
  | { readonly kind: "retract" };

export const START: Input = { kind: "start" };

/** Room for every throw of five dice and the moves of a scorecard, and a bound on memory. */
const MOST_SHARED = 20_000;
const shared = new Map<string, Input>();

/** An equal input that is already in use, so that a list of a million costs a pointer each. */
export function sharedInput(input: Input): Input {
  if (shared.size > MOST_SHARED) shared.clear();
  return input.kind === "undo" ? input : getOrCreate(shared, JSON.stringify(input), () => input);
}
