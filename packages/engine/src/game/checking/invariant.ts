import type { EventBody, Options } from "../events.js";
import type { Setup } from "../options.js";
import type { Step } from "../step.js";

/** A game as it stands, with whatever was undone left out. It need not have ended. */
export interface Trace<Context = unknown, E = EventBody, Chosen = Options> extends Setup<Chosen> {
  readonly steps: readonly Step<Context, E>[];
  /** All that the steps emitted, after `GameStarted`. */
  readonly events: readonly E[];
}

interface Checker<Context, E, Chosen> {
  holds(trace: Trace<Context, E, Chosen>): unknown;
}

/** Something that is true of every game. It is broken if it returns `false` or throws. */
export type Invariant<Context = unknown, E = EventBody, Chosen = Options> = Checker<
  Context,
  E,
  Chosen
>["holds"];

export function ensure(holds: boolean, claim: string): asserts holds {
  if (!holds) throw new Error(`it is not so that ${claim}`);
}

export function ensureSame(found: unknown, expected: unknown, subject: string): void {
  const [actual, wanted] = [JSON.stringify(found), JSON.stringify(expected)];
  if (actual !== wanted) throw new Error(`${subject}: expected ${wanted}, found ${actual}`);
}
