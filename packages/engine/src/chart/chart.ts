import type { AnyStateNode } from "xstate";
import { refuse } from "../basics/refusal.js";
import { groupDigits } from "../basics/text.js";
import type { Awaits, ChartState } from "../game/chart-state.js";
import type { EventBody } from "../game/events.js";
import type { Input } from "../game/input.js";
import type { Move, Start, Throw } from "../game/move.js";
import type { Transition } from "./route.js";

/** Takes what a chart emits. A list is one. */
export interface EventSink {
  push(event: EventBody): unknown;
  /** Set where a step is only being tried, so that plain actions are not run. */
  readonly isTrial?: boolean;
}

/** A machine made runnable, by xstate's interpreter or by a table compiled from it. Both append what is emitted to `emitted`. */
export interface Chart {
  /** Enters the first state, and sends `start` if that state takes it. */
  start(context: unknown, emitted: EventSink): ChartState;
  can(state: ChartState, move: Move): boolean;
  /** Gives nothing if the chart does not take the event. */
  step(state: ChartState, event: Move, emitted: EventSink): ChartState | undefined;
}

/** Told of each transition that is taken. */
export type Tracer = (transition: Transition) => undefined;

export const START_EVENT: Start = { type: "start" };

/** The most transitions that one input may set off. */
export const MOST_TRANSITIONS = 10_000;

export function neverRests(): never {
  return refuse(
    "illegal",
    `its chart never comes to rest: one input set off over ${groupDigits(MOST_TRANSITIONS)} transitions`,
  );
}

export function refuseFeature(feature: string): never {
  return refuse("illegal", `its chart uses ${feature}, and a game's chart can have no timers or actors`);
}

export function awaitedIn(activeNodes: readonly AnyStateNode[]): Awaits {
  return activeNodes.some((node) => node.transitions.has("dice")) ? "dice" : "move";
}

export function beforeStart(context: unknown): ChartState {
  return { value: "", context, awaits: "start" };
}

/** Gives the chart an input. It gives nothing if the chart does not take it. */
export function feed(
  chart: Chart,
  state: ChartState,
  input: Input,
  emitted: EventSink,
): ChartState | undefined {
  if (input.kind === "move") return chart.step(state, input.move, emitted);
  if (input.kind === "start") return chart.start(state.context, emitted);
  const thrown: Throw | undefined = input.kind === "dice" ? { type: "dice", faces: input.faces } : undefined;
  return thrown && chart.step(state, thrown, emitted);
}
