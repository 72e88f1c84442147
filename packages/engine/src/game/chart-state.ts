import type { AnyHistoryValue, StateValue } from "xstate";

export type Awaits = "start" | "move" | "dice" | "nothing";

export interface ChartState<Context = unknown> {
  readonly value: StateValue;
  readonly context: Context;
  readonly awaits: Awaits;
  /** What the chart's history states remember, if it has any. */
  readonly history?: AnyHistoryValue;
}
