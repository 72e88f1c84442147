import type { AnyStateNode, StateValue } from "xstate";
import type { EventBody } from "./events.js";
import type { Move } from "./game.js";

export type Awaits = "start" | "move" | "dice" | "nothing";

export interface ChartState<Context = unknown> {
  readonly value: StateValue;
  readonly context: Context;
  readonly awaits: Awaits;
}

/** A machine made runnable, by xstate's interpreter or by a table compiled from it. */
export interface Chart {
  initial(context: unknown): ChartState;
  can(state: ChartState, move: Move): boolean;
  /** Appends what is emitted to `emitted`. Gives nothing if the chart does not take the event. */
  step(state: ChartState, event: Move, emitted: EventBody[]): ChartState | undefined;
}

export function awaitedIn(activeNodes: readonly AnyStateNode[]): Awaits {
  if (activeNodes.some((node) => node.type === "final" && node.path.length === 1)) return "nothing";
  if (activeNodes.some((node) => node.transitions.has("start"))) return "start";
  return activeNodes.some((node) => node.transitions.has("dice")) ? "dice" : "move";
}
