import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from "xstate";
import { refuse } from "../basics/refusal.js";
import type { Awaits } from "../game/chart-state.js";
import type { EventBody } from "../game/events.js";
import type { Move } from "../game/move.js";
import { awaitedIn, refuseFeature } from "./chart.js";
import { idleActor } from "./interpreter.js";

/** What a guard or an action is given. */
export class Scope {
  constructor(
    readonly context: unknown,
    readonly event: Move,
  ) {}

  get self(): unknown {
    return idleActor().self;
  }

  get system(): unknown {
    return idleActor().system;
  }

  get spawn(): () => never {
    return () => refuseFeature("spawn");
  }
}

// Edges and effects are linked lists, which V8 walks with less ado than arrays.

/** One action, and those that follow it. */
export type Effect = { readonly next: Effect | undefined } & (
  | { readonly assigns: true; readonly run: (scope: Scope) => object }
  | { readonly assigns: false; readonly run: (scope: Scope) => EventBody }
);

export interface Edge {
  /** Empty for an edge that needs no event. */
  readonly eventType: string;
  readonly guard: ((scope: Scope) => boolean) | undefined;
  /** The transition's actions, then its target's entry actions. */
  readonly effect: Effect | undefined;
  readonly target: Row;
  /** The edge to try if this one is not taken. */
  readonly otherwise: Edge | undefined;
}

export interface Row {
  readonly value: string;
  readonly awaits: Awaits;
  on: Edge | undefined;
  always: Edge | undefined;
}

export interface Table {
  readonly rows: ReadonlyMap<unknown, Row>;
  readonly entrance: Edge;
}

function unsupported(feature: string, node: AnyStateNode): never {
  return refuse("unsupported", `${node.id} uses ${feature}`);
}

/** Lays out a flat machine's own nodes, guards and actions as rows. It refuses any other feature by name. */
export function compileTable(machine: AnyStateMachine): Table {
  const { root } = machine;
  if (root.type !== "compound") unsupported("parallel states, or none", root);
  if (root.transitions.size + root.entry.length + root.initial.actions.length > 0 || root.always)
    unsupported("actions or transitions on the root", root);
  const nodes: AnyStateNode[] = Object.values(root.states);
  for (const node of [root, ...nodes]) checkFeatures(node);

  const rows = new Map(
    nodes.map((node): [AnyStateNode, Row] => [
      node,
      {
        value: node.key,
        awaits: node.type === "final" ? "nothing" : awaitedIn([node]),
        on: undefined,
        always: undefined,
      },
    ]),
  );
  for (const [node, row] of rows) {
    // A machine is done on reaching a final state, whatever transitions that state has.
    if (node.type === "final") continue;
    const edgesFor = (transitions: readonly Transition[]): Edge | undefined =>
      transitions.reduceRight(
        (otherwise: Edge | undefined, transition) => compileEdge(machine, transition, rows, otherwise),
        undefined,
      );
    row.on = edgesFor([...node.transitions.values()].flat());
    row.always = edgesFor(node.always ?? []);
  }
  return {
    rows: new Map([...rows.values()].map((row) => [row.value, row])),
    entrance: compileEdge(machine, root.initial, rows),
  };
}

function checkFeatures(node: AnyStateNode): void {
  if (node.parent && node.type !== "atomic" && node.type !== "final")
    unsupported("nested or history states", node);
  if (node.exit.length > 0) unsupported("exit actions", node);
  if ([...node.transitions.keys()].some((type) => type.includes("*"))) unsupported("wildcard events", node);
}

type Transition = Pick<AnyTransitionDefinition, "source" | "target" | "guard" | "actions"> & {
  readonly eventType: string | null;
};

function compileEdge(
  machine: AnyStateMachine,
  transition: Transition,
  rows: ReadonlyMap<AnyStateNode, Row>,
  otherwise?: Edge,
): Edge {
  const { source } = transition;
  const [node, another] = transition.target ?? [];
  if (another) unsupported("several targets", source);
  const target = node && rows.get(node);
  if (!node || !target || node === source) unsupported("transitions that stay in a state", source);

  const { guards, actions } = machine.implementations;
  const guard: unknown = typeof transition.guard === "string" ? guards[transition.guard] : transition.guard;
  if (transition.guard !== undefined && !isPlainGuard(guard))
    unsupported("guards other than plain functions", source);
  const effect = [...transition.actions, ...node.entry].reduceRight(
    (next: Effect | undefined, named): Effect => {
      const action: unknown = typeof named === "string" ? actions[named] : named;
      if (isAssign(action)) return { assigns: true, run: action.assignment, next };
      if (isEmit(action)) return { assigns: false, run: action.event, next };
      return unsupported("actions other than assign and emit of a function", source);
    },
    undefined,
  );
  return {
    eventType: transition.eventType ?? "",
    guard: isPlainGuard(guard) ? guard : undefined,
    effect,
    target,
    otherwise,
  };
}

/** xstate's and(), or(), not() and stateIn() are functions too, told apart by `check`. */
function isPlainGuard(guard: unknown): guard is (scope: Scope) => boolean {
  return typeof guard === "function" && !("check" in guard);
}

function isBuiltIn(action: unknown, type: string, field: string): boolean {
  if (typeof action !== "function") return false;
  return Reflect.get(action, "type") === type && typeof Reflect.get(action, field) === "function";
}

function isAssign(action: unknown): action is { assignment: (scope: Scope) => object } {
  return isBuiltIn(action, "xstate.assign", "assignment");
}

function isEmit(action: unknown): action is { event: (scope: Scope) => EventBody } {
  return isBuiltIn(action, "xstate.emit", "event");
}
