import * as t from "io-ts";
import { type AnyMachineSnapshot, type AnyStateMachine, getStateNodes, transition } from "xstate";
import type { ChartState } from "../game/chart-state.js";
import type { Move } from "../game/move.js";
import type { Chart } from "./chart.js";
import { awaitedIn } from "./chart.js";

// xstate's types leave `emit` out of the actions that `transition` returns.
const Emission = t.type({
  type: t.literal("xstate.emit"),
  params: t.type({ event: t.type({ type: t.string }) }),
});

/** Runs a machine with xstate's own pure `transition`. */
export function interpret(machine: AnyStateMachine): Chart {
  const snapshotOf = ({ value, context }: ChartState): AnyMachineSnapshot =>
    machine.resolveState({ value, context });
  const stateOf = ({ value, context }: AnyMachineSnapshot): ChartState => ({
    value,
    context,
    awaits: awaitedIn(getStateNodes(machine.root, value)),
  });
  // xstate ignores an event that it cannot take, so it has to be asked first.
  const takes = (snapshot: AnyMachineSnapshot, event: Move): boolean =>
    snapshot.status === "active" && snapshot.can(event);

  return {
    initial: (context) => stateOf(machine.resolveState({ value: {}, context })),
    can: (state, move) => takes(snapshotOf(state), move),
    step(state, event, emitted) {
      const snapshot = snapshotOf(state);
      if (!takes(snapshot, event)) return undefined;
      const [next, actions] = transition(machine, snapshot, event);
      const effects: readonly unknown[] = actions;
      for (const effect of effects) if (Emission.is(effect)) emitted.push(effect.params.event);
      return stateOf(next);
    },
  };
}
