import { enqueueActions, type MachineContext } from "xstate";
import type { Move } from "../game/move.js";
import type { EventSink } from "./chart.js";

/** Gives the next context, and emits any number of events on the way. */
export type Change<Context> = (context: Context, event: Move, emitted: EventSink) => Context;

/** An xstate action that makes this change. A compiled table cannot see into `enqueueActions`, so it calls `change` itself. */
export function changeAction<Context extends MachineContext>(
  change: Change<Context>,
): ReturnType<typeof enqueueActions<Context, Move, undefined, Move, never, never, never, never, Move>> {
  const action = enqueueActions<Context, Move, undefined, Move, never, never, never, never, Move>(
    ({ context, event, enqueue }) => {
      const next = change(context, event, { push: (emitted) => enqueue.emit(emitted) });
      enqueue.assign(() => next);
    },
  );
  return Object.assign(action, { change });
}
