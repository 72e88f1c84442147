import type { ChartState } from "./chart-state.js";
import { type EventBody, type LogEvent, numbered } from "./events.js";
import type { Input } from "./input.js";

/** One input and all that followed from it. Every view of a game is a fold over its steps. */
export interface Step<Context = unknown, E = EventBody> {
  readonly input: Input;
  readonly before: ChartState<Context>;
  readonly after: ChartState<Context>;
  /** The seq of the first event. A move that only calls for dice has none, and shares theirs. */
  readonly seq: number;
  readonly emitted: readonly E[];
}

export function eventsOf(step: Step): readonly LogEvent[] {
  return numbered(step.emitted, step.seq);
}

export function winnersIn(events: readonly EventBody[]): readonly number[] {
  const last = events.at(-1);
  return last?.type === "GameEnded" && Array.isArray(last.winners) ? last.winners : [];
}
