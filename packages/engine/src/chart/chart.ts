import type { AnyStateNode } from "xstate";
import type { Awaits, ChartState } from "../game/chart-state.js";
import type { EventBody } from "../game/events.js";
import type { Move } from "../game/move.js";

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
