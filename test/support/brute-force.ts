import { allThrows, chartOf, legalMovesIn } from "@dicelog/engine";
import { diceWantedIn } from "@dicelog/engine/game";

/** Every state that the chart can reach from `start`, with its successors. It knows no rule. */
export function explore(game, start, keyOf) {
  const chart = chartOf(game);
  const nodes = new Map();
  const reach = (state) => {
    const key = keyOf(state);
    if (!nodes.has(key)) nodes.set(key, { state, next: [] });
    return nodes.get(key);
  };
  reach(start);
  for (const node of nodes.values()) {
    const { awaits, context } = node.state;
    const inputs =
      awaits === "dice"
        ? Array.from(allThrows(diceWantedIn(game.standing(context))), (faces) => ({ type: "dice", faces }))
        : legalMovesIn(game, node.state);
    node.next = inputs.map((input) => reach(chart.step(node.state, input, [])));
  }
  return [...nodes.values()];
}

/** Sets each node's `value`: the payoff at an end, the mean over dice, and `pick` of the moves. */
export function iterate(nodes, payoff, pick) {
  for (const node of nodes) node.value = node.next.length === 0 ? payoff(node.state.context) : 0;
  const inner = nodes.filter(({ next }) => next.length > 0).reverse();
  for (let change = 1; change > 1e-13; ) {
    change = 0;
    for (const node of inner) {
      const values = node.next.map(({ value }) => value);
      const value =
        node.state.awaits === "dice"
          ? values.reduce((a, b) => a + b) / values.length
          : pick(node.state.context, values);
      change = Math.max(change, Math.abs(value - node.value));
      node.value = value;
    }
  }
}
