const label = ({ eventType, guard, actions }) =>
  [eventType, guard && `[${guard}]`, actions.length > 0 && `/ ${actions.join(", ")}`]
    .filter(Boolean)
    .join(" ");

/** A machine as a Mermaid state diagram. */
export function diagramOf({ root }) {
  const edges = Object.values(root.states).flatMap((state) => [
    ...[...[...state.transitions.values()].flat(), ...(state.always ?? [])].map((transition, _, all) =>
      [`${state.key} --> ${transition.target[0].key}`, label(transition) || (all.length > 1 && "otherwise")]
        .filter(Boolean)
        .join(": "),
    ),
    ...(state.type === "final" ? [`${state.key} --> [*]`] : []),
  ]);
  return [
    "```mermaid",
    "stateDiagram-v2",
    ...[`[*] --> ${root.initial.target[0].key}`, ...edges].map((edge) => `  ${edge}`),
    "```",
  ].join("\n");
}
