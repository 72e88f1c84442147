import type { StateValue } from "xstate";
import type { Die } from "./die.js";
import type { EventBody } from "./events.js";
import type { Viewer } from "./secrets.js";

export type Awaits = "start" | "move" | "dice" | "nothing";

export interface ChartState<Context = unknown> {
  readonly value: StateValue;
  readonly context: Context;
  readonly awaits: Awaits;
  /** For each history state, the ids of the states that it remembers. xstate's own nodes belong to one machine alone. */
  readonly history?: Readonly<Record<string, readonly string[]>>;
  // A match notes these two, since a context need not hold them. The built-in charts by hand do, and go without.
  /** The dice last thrown. */
  readonly thrown?: readonly Die[];
  /** Whose turn it is, who need not be the one to decide. */
  readonly turn?: number;
  // The rest are only in a game with secrets.
  /** The event of the last throw, and the context that it was made in, which say who may see it. */
  readonly lastThrow?: { readonly event: EventBody; readonly before: unknown };
  /** For each of two seats, a hash of all that it has seen. */
  readonly memories?: readonly number[];
  /** Present once the state holds only what this viewer may see. */
  readonly viewer?: Viewer;
}
