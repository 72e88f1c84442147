import type { AnyStateMachine, AnyStateNode, StateValue } from "xstate";
import { isRecord } from "../basics/json.js";
import { refuse } from "../basics/refusal.js";
import type { Awaits } from "../game/chart-state.js";
import { type EventBody, isEvent } from "../game/events.js";
import type { Move } from "../game/move.js";
import type { Change } from "./change-action.js";
import { awaitedIn, refuseFeature, type Tracer } from "./chart.js";
import { idleActor } from "./interpreter.js";
import {
  inwardFrom,
  nodesUnder,
  outwardFrom,
  type Route,
  routeOf,
  stateValueOf,
  type Transition,
  transitionsOf,
} from "./route.js";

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

export const ASSIGN = 0;
export const EMIT = 1;
const CHANGE = 2;

/** One action, and those that follow it. */
export type Effect = { readonly next: Effect | undefined } & (
  | { readonly kind: typeof ASSIGN; readonly run: (scope: Scope) => object }
  | { readonly kind: typeof EMIT; readonly run: (scope: Scope) => EventBody }
  | { readonly kind: typeof CHANGE; readonly run: Change<unknown> }
);

export interface Edge {
  /** Empty for an edge that needs no event. */
  readonly eventType: string;
  readonly guard: ((scope: Scope) => boolean) | undefined;
  /** The exit actions, the transition's own, and then the entry actions. */
  readonly effect: Effect | undefined;
  readonly target: Row;
  /** The event that tells a state that it is done, if the edge enters a final state within it. */
  readonly raises: Move | undefined;
  /** The edge to try if this one is not taken. */
  readonly otherwise: Edge | undefined;
}

/** An innermost state, with the transitions of all those around it. */
export interface Row {
  readonly value: StateValue;
  readonly awaits: Awaits;
  on: Edge | undefined;
  always: Edge | undefined;
}

export interface Table {
  /** By value, and by the JSON of a nested one. */
  readonly rows: ReadonlyMap<unknown, Row>;
  readonly entrance: Edge;
}

function unsupported(feature: string, node: AnyStateNode): never {
  return refuse("unsupported", `${node.id} uses ${feature}`);
}

/** Lays out a machine's own nodes, guards and actions as rows. It refuses any other feature by name. */
export function compileTable(machine: AnyStateMachine, trace?: Tracer): Table {
  const { root } = machine;
  if (root.type !== "compound") unsupported("parallel states, or none", root);
  const nodes = nodesUnder(root);
  nodes.forEach(checkFeatures);
  const rows = new Map(nodes.filter(({ type }) => type !== "compound").map((leaf) => [leaf, rowOf(leaf)]));

  function edgeOf(transition: Transition, route: Route, from: AnyStateNode, otherwise?: Edge): Edge {
    const { source, eventType } = transition;
    const leaf = route.entered.at(-1) ?? from;
    const isDone = route.entered.length > 0 && leaf.type === "final" && leaf.parent !== root;
    // xstate stops taking these once they change nothing, which a table cannot tell.
    if (eventType === "" && leaf === from) unsupported("an always that stays in its state", source);
    const guard: unknown =
      typeof transition.guard === "string"
        ? machine.implementations.guards[transition.guard]
        : transition.guard;
    if (transition.guard !== undefined && !isPlainGuard(guard))
      unsupported("guards other than plain functions", source);
    const actions = [
      ...route.left.flatMap(({ exit }) => exit),
      ...transition.actions,
      ...route.entered.flatMap(({ entry }) => entry),
    ];
    const effect = actions.reduceRight(
      (next: Effect | undefined, named): Effect =>
        effectOf(typeof named === "string" ? machine.implementations.actions[named] : named, next) ??
        unsupported("actions other than assign and emit", source),
      undefined,
    );
    return {
      eventType: eventType ?? "",
      guard: isPlainGuard(guard) ? guard : undefined,
      effect: trace ? { kind: ASSIGN, run: () => trace(transition) ?? {}, next: effect } : effect,
      target: rows.get(leaf) ?? unsupported("an initial state that it does not have", source),
      raises: isDone ? { type: `xstate.done.state.${leaf.parent?.id}` } : undefined,
      otherwise,
    };
  }

  for (const [leaf, row] of rows) {
    // A machine is done on reaching its own final state, whatever transitions that state has.
    if (row.awaits === "nothing") continue;
    const edgesFor = (isAlways: boolean): Edge | undefined =>
      outwardFrom(leaf)
        .flatMap(transitionsOf)
        .filter(({ eventType }) => isAlways === (eventType === ""))
        .reduceRight(
          (otherwise: Edge | undefined, transition) =>
            edgeOf(transition, routeOf(transition, leaf), leaf, otherwise),
          undefined,
        );
    row.on = edgesFor(false);
    row.always = edgesFor(true);
    if (leaf.type === "final" && row.always) unsupported("an always around a final state", leaf);
  }
  return {
    rows: new Map(
      [...rows.values()].flatMap((row) => [row.value, JSON.stringify(row.value)].map((key) => [key, row])),
    ),
    entrance: edgeOf(root.initial, { left: [], entered: inwardFrom(root) }, root),
  };
}

function rowOf(leaf: AnyStateNode): Row {
  const isLast = leaf.type === "final" && leaf.path.length === 1;
  return {
    value: stateValueOf(leaf),
    awaits: isLast ? "nothing" : awaitedIn(outwardFrom(leaf)),
    on: undefined,
    always: undefined,
  };
}

function checkFeatures(node: AnyStateNode): void {
  const { type, path } = node;
  if (type === "parallel" || type === "history") unsupported(`${type} states`, node);
  if (type === "compound" && node.initial.actions.length > 0)
    unsupported("actions on its initial transition", node);
  if (type === "final" && (path.length > 1 ? node.output !== undefined : node.exit.length > 0))
    unsupported("a final state's output or exit", node);
  if (path.length === 0 && (node.exit.length > 0 || transitionsOf(node).some(({ reenter }) => reenter)))
    unsupported("exit actions or reenter on the root", node);
  for (const { eventType, target = [], actions } of transitionsOf(node)) {
    if (eventType?.includes("*")) unsupported("wildcard events", node);
    if (target.length > 1 || target[0]?.path.length === 0)
      unsupported("several targets, or the root as one", node);
    if (target.length + actions.length === 0) unsupported("transitions that do nothing", node);
  }
}

function effectOf(action: unknown, next: Effect | undefined): Effect | undefined {
  if (isAssign(action)) return { kind: ASSIGN, run: action.assignment, next };
  if (isEmit(action)) return { kind: EMIT, run: action.event, next };
  if (isChange(action)) return { kind: CHANGE, run: action.change, next };
  const [fields, event] = [
    partOf(action, "xstate.assign", "assignment"),
    partOf(action, "xstate.emit", "event"),
  ];
  if (isEvent(event)) return { kind: EMIT, run: () => event, next };
  if (!isRecord(fields)) return undefined;
  const run = (scope: Scope): object =>
    Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [
        name,
        typeof value === "function" ? value(scope) : value,
      ]),
    );
  return { kind: ASSIGN, run, next };
}

/** xstate's and(), or(), not() and stateIn() are functions too, told apart by `check`. */
function isPlainGuard(guard: unknown): guard is (scope: Scope) => boolean {
  return typeof guard === "function" && !("check" in guard);
}

/** What one of xstate's own actions was given. */
function partOf(action: unknown, type: string, field: string): unknown {
  return typeof action === "function" && Reflect.get(action, "type") === type
    ? Reflect.get(action, field)
    : undefined;
}

function isAssign(action: unknown): action is { assignment: (scope: Scope) => object } {
  return typeof partOf(action, "xstate.assign", "assignment") === "function";
}

function isChange(action: unknown): action is { change: Change<unknown> } {
  return typeof partOf(action, "xstate.enqueueActions", "change") === "function";
}

function isEmit(action: unknown): action is { event: (scope: Scope) => EventBody } {
  return typeof partOf(action, "xstate.emit", "event") === "function";
}
