import type { Awaitable } from "@dicelog/engine/basics";
import type { Playthrough } from "./playthrough.js";

export interface Law {
  readonly name: string;
  /** Throws if the playthrough breaks the law. */
  check(playthrough: Playthrough): Awaitable<void>;
  /** Games that it is held to as well as the generated ones. */
  examples?(): readonly Playthrough[];
}

export type LawsByName = Readonly<Record<string, Law["check"]>>;

/** Thrown by a law that has found a small game of its own to show the fault. */
export class Counterexample extends Error {
  constructor(
    message: string,
    readonly script: string,
  ) {
    super(message);
  }
}
