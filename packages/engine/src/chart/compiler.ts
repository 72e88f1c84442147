import { isLeft, right } from "fp-ts/lib/Either.js";
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from "xstate";
import type { Awaits } from "../game/chart-state.js";
import type { EventBody } from "../game/events.js";
import type { Move } from "../game/move.js";
import type { Result } from "../result/problem.js";
import { fail } from "../result/problem.js";
import { awaitedIn } from "./chart.js";

export interface Scope {
  readonly context: unknown;
  readonly event: Move;
}

export type Effect =
  | { readonly assigns: true; readonly run: (scope: Scope) => object }
  | { readonly assigns: false; readonly run: (scope: Scope) => EventBody };

export interface Edge {
  readonly guard: ((scope: Scope) => boolean) | undefined;
  /** The transition's actions, then its target's entry actions. */
  readonly effects: readonly Effect[];
  readonly target: Row;
}

export interface Row {
  readonly value: string;
  readonly awaits: Awaits;
  readonly on: Map<string, readonly Edge[]>;
  readonly always: Edge[];
}

function unsupported(feature: string, node: AnyStateNode): Result<never> {
  return fail("unsupported", `the table cannot express ${feature}, which ${node.id} uses`);
}

/** Lays out a flat machine's own nodes, guards and actions as rows. Any other feature is refused. */
export function compileRows(machine: AnyStateMachine): Result<ReadonlyMap<string, Row>> {
  const { root } = machine;
  if (root.type !== "compound") return unsupported("parallel states", root);
  if (root.transitions.size + root.entry.length + root.initial.actions.length > 0 || root.always) {
    return unsupported("actions or transitions on the root", root);
  }
  const nodes: AnyStateNode[] = Object.values(root.states);
  for (const node of [root, ...nodes]) {
    const feature = foreignFeature(node);
    if (feature) return unsupported(feature, node);
  }
  const rows = new Map<string, Row>(
    nodes.map((node) => [
      node.key,
      { value: node.key, awaits: awaitedIn([node]), on: new Map(), always: [] },
    ]),
  );
  for (const node of nodes) {
    const row = rows.get(node.key);
    for (const transition of [...[...node.transitions.values()].flat(), ...(node.always ?? [])]) {
      const edge = compileEdge(machine, transition, rows);
      if (isLeft(edge)) return edge;
      const { eventType } = transition;
      if (eventType === "") row?.always.push(edge.right);
      else row?.on.set(eventType, [...(row.on.get(eventType) ?? []), edge.right]);
    }
  }
  return right(rows);
}

function foreignFeature(node: AnyStateNode): string | undefined {
  if (node.parent && node.type !== "atomic" && node.type !== "final") return "nested or history states";
  if (node.invoke.length > 0 || node.after.length > 0) return "invoke or after";
  if (node.exit.length > 0) return "exit actions";
  if ([...node.transitions.keys()].some((type) => type.includes("*"))) return "wildcard events";
  return undefined;
}

function compileEdge(
  machine: AnyStateMachine,
  transition: AnyTransitionDefinition,
  rows: ReadonlyMap<string, Row>,
): Result<Edge> {
  const { source } = transition;
  const node = transition.target?.[0];
  const target = node?.parent && rows.get(node.key);
  if (!node || !target || node === source) return unsupported("transitions that stay in a state", source);

  const { guards, actions } = machine.implementations;
  const guard: unknown = typeof transition.guard === "string" ? guards[transition.guard] : transition.guard;
  if (transition.guard !== undefined && !isPlainGuard(guard)) {
    return unsupported("guards other than plain functions", source);
  }
  const effects: Effect[] = [];
  for (const named of [...transition.actions, ...node.entry]) {
    const action: unknown = typeof named === "string" ? actions[named] : named;
    if (isAssign(action)) effects.push({ assigns: true, run: action.assignment });
    else if (isEmit(action)) effects.push({ assigns: false, run: action.event });
    else return unsupported("actions other than assign and emit of a function", source);
  }
  return right({ guard: isPlainGuard(guard) ? guard : undefined, effects, target });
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
