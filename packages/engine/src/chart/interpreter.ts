import {
  type AnyActorScope,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  createActor,
  createMachine,
  type ExecutableActionObject,
  getStateNodes,
} from "xstate";
import { isRecord } from "../basics/json.js";
import { refuse } from "../basics/refusal.js";
import { quote, showValue } from "../basics/text.js";
import type { ChartState } from "../game/chart-state.js";
import { impurely } from "../game/checking/fault.js";
import { isEvent } from "../game/events.js";
import type { Move } from "../game/move.js";
import {
  awaitedIn,
  type Chart,
  type EventSink,
  MOST_TRANSITIONS,
  neverRests,
  refuseFeature,
  START_EVENT,
  type Tracer,
} from "./chart.js";
import { nodesUnder, type Transition } from "./route.js";

let idle: Pick<AnyActorScope, "self" | "system"> | undefined;

/** xstate wants an actor to run in. There is none, so the `self` that a chart is given refuses to be used. */
export function idleActor(): Pick<AnyActorScope, "self" | "system"> {
  if (idle) return idle;
  const actor = impurely(() => createActor(createMachine({})));
  const refusing = (): never => refuseFeature("self");
  idle = {
    self: Object.assign(actor, { getSnapshot: refusing, send: refusing, subscribe: refusing }),
    system: actor.system,
  };
  return idle;
}

function execute({ type, info, params, exec }: ExecutableActionObject, emitted: EventSink): void {
  const details = isRecord(params) ? params : {};
  if (type === "xstate.emit") {
    emitted.push(isEvent(details.event) ? details.event : { type: showValue(details.event) });
  } else if (type === "xstate.raise") {
    if (details.delay !== undefined) refuseFeature("raise with a delay");
  } else if (type.startsWith("xstate.") && type !== "xstate.log") {
    refuseFeature(type.slice("xstate.".length));
  } else if (!exec) {
    refuse("illegal", `its chart has no action called ${quote(type)}`);
  } else if (!emitted.isTrial) {
    impurely(() => exec(info, params));
  }
}

function mapLists<A, B>(
  lists: Readonly<Record<string, readonly A[]>>,
  change: (item: A) => B,
): Record<string, B[]> {
  return Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, list.map(change)]));
}

function scopeFor(emitted: EventSink, trace: Tracer | undefined): AnyActorScope {
  const { self, system } = idleActor();
  let transitions = 0;
  // xstate reports each microstep to the system, which is the one place to stop an endless run of them.
  const counting = Object.assign(Object.create(system), {
    _sendInspectionEvent({ _transitions: taken = [] }: { _transitions?: readonly Transition[] }) {
      if (trace) taken.forEach(trace);
      if (++transitions > MOST_TRANSITIONS) neverRests();
    },
  });
  return {
    self,
    system: counting,
    id: "",
    sessionId: "",
    logger: console.log,
    defer: () => refuseFeature("spawn"),
    stopChild() {},
    emit() {},
    actionExecutor: (action) => execute(action, emitted),
  };
}

/** Runs a machine with xstate itself. */
export function interpret(given: AnyStateMachine, trace?: Tracer): Chart {
  // The game supplies the first context, whatever the machine says of it.
  const machine: AnyStateMachine = createMachine(
    { ...given.config, context: ({ input }: { input: object }) => input },
    given.implementations,
  );
  const nodes = new Map(nodesUnder(machine.root).map((node) => [node.id, node]));
  const snapshotOf = ({ value, context, history = {} }: ChartState): AnyMachineSnapshot =>
    machine.resolveState({
      value,
      context,
      historyValue: mapLists(history, (id) => nodes.get(id) ?? machine.root),
    });

  function stateOf({ value, context, status, error, historyValue }: AnyMachineSnapshot): ChartState {
    if (status === "error") throw error;
    const awaits = status === "active" ? awaitedIn(getStateNodes(machine.root, value)) : "nothing";
    return {
      value,
      context,
      awaits,
      ...(Object.keys(historyValue ?? {}).length > 0 && { history: mapLists(historyValue, ({ id }) => id) }),
    };
  }

  // xstate ignores an event that it cannot take, so it has to be asked first.
  const takes = (snapshot: AnyMachineSnapshot, event: Move): boolean =>
    snapshot.status === "active" && snapshot.can(event);

  function step(state: ChartState, event: Move, emitted: EventSink): ChartState | undefined {
    const snapshot = snapshotOf(state);
    return takes(snapshot, event)
      ? stateOf(machine.transition(snapshot, event, scopeFor(emitted, trace)))
      : undefined;
  }

  return {
    start(context, emitted) {
      const first = stateOf(machine.getInitialSnapshot(scopeFor(emitted, trace), context));
      const takesStart = getStateNodes(machine.root, first.value).some((node) =>
        node.transitions.has("start"),
      );
      return (takesStart && step(first, START_EVENT, emitted)) || first;
    },
    can: (state, move) => takes(snapshotOf(state), move),
    step,
  };
}
