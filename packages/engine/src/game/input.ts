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

/** A list that stores each distinct input once, so that a million of them cost a pointer each. */
export class InputList {
  readonly items: Input[] = [];
  readonly #distinct = new Map<string, Input>();

  push(input: Input): void {
    const key = JSON.stringify(input);
    const shared = this.#distinct.get(key) ?? input;
    this.#distinct.set(key, shared);
    this.items.push(shared);
  }
}
