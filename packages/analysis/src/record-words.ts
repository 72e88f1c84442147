import { listWords } from "@dicelog/engine/basics";
import type { PlayerRecord } from "./records.js";
import { formatChange, formatCost, formatValue } from "./values.js";

const KINDS_SHOWN = 2;

/** A player's luck, cost and trend in a few sentences. Empty if no game was reviewed. */
export function describeRecord({ unit, luck = 0, cost = 0, trend, kinds = [] }: PlayerRecord): string {
  if (unit === undefined) return "";
  const change =
    trend && (trend.later < trend.earlier ? "down" : trend.later > trend.earlier ? "up" : "steady");
  const worst = kinds.slice(0, KINDS_SHOWN).map((kind) => `${kind.kind} (${formatValue(unit, kind.cost)})`);
  const sentences = [
    `Luck ${formatChange(unit, luck)} and cost ${formatCost(unit, cost)} a game.`,
    ...(trend && cost > 0
      ? [
          `The cost is ${change}: ${formatValue(unit, trend.earlier)} in the earlier half of the games, and ${formatValue(unit, trend.later)} in the later.`,
        ]
      : []),
    ...(worst.length > 0 ? [`Most is lost by ${listWords(worst)}.`] : []),
  ];
  return sentences.join(" ");
}
