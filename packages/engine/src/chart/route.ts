// What a transition leaves and enters, by xstate's own rules for a chart with no parallel or history states.
import type { AnyStateNode, AnyTransitionDefinition, StateValue } from "xstate";

export type Transition = Pick<
  AnyTransitionDefinition,
  "source" | "target" | "guard" | "actions" | "reenter"
> & {
  readonly eventType: string | null;
};

export interface Route {
  /** Innermost first. */
  readonly left: readonly AnyStateNode[];
  /** Outermost first. */
  readonly entered: readonly AnyStateNode[];
}

/** The node and all within it. */
export function nodesUnder(node: AnyStateNode): readonly AnyStateNode[] {
  return [node, ...Object.values(node.states).flatMap(nodesUnder)];
}

/** The node, and then each that it lies within. */
export function outwardFrom(node: AnyStateNode): readonly AnyStateNode[] {
  return node.parent ? [node, ...outwardFrom(node.parent)] : [node];
}

/** The node, its initial state, and so on inward. */
export function inwardFrom(node: AnyStateNode): readonly AnyStateNode[] {
  const [first] = node.type === "compound" ? node.initial.target : [];
  return first ? [node, ...inwardFrom(first)] : [node];
}

export function stateValueOf({ path }: AnyStateNode): StateValue {
  return path
    .slice(0, -1)
    .reduceRight((inner: StateValue, key) => Object.freeze({ [key]: inner }), path.at(-1) ?? "");
}

export function routeOf({ source, target: [target] = [], reenter }: Transition, from: AnyStateNode): Route {
  if (!target) return { left: [], entered: [] };
  const around = outwardFrom(target);
  const domain =
    !reenter && around.includes(source)
      ? source
      : (outwardFrom(source)
          .slice(1)
          .find((node) => node !== target && around.includes(node)) ?? source.machine.root);
  const within = (nodes: readonly AnyStateNode[]): readonly AnyStateNode[] =>
    nodes.slice(0, nodes.indexOf(domain));
  return {
    left: within(outwardFrom(from)),
    entered: [...within(around).toReversed(), ...inwardFrom(target).slice(1)],
  };
}

export function transitionsOf(node: AnyStateNode): readonly Transition[] {
  return [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
}

/** Such as `deciding, on bank if mayBank, to over`. No two transitions of a chart share one. */
export function nameOfTransition(transition: Transition): string {
  const { source, eventType, guard, target: [target] = [] } = transition;
  const place = ({ path }: AnyStateNode): string => path.join(".") || "the root";
  const rivals: readonly Transition[] = (eventType ? source.transitions.get(eventType) : source.always) ?? [];
  const number = rivals.length > 1 ? ` (${1 + rivals.indexOf(transition)} of ${rivals.length})` : "";
  const cause = !eventType ? "always" : eventType.startsWith("xstate.done") ? "when done" : `on ${eventType}`;
  return `${place(source)}, ${cause}${number}${typeof guard === "string" ? ` if ${guard}` : ""}${target ? `, to ${place(target)}` : ""}`;
}
