import { listWords } from "@dicelog/engine/basics";
import type { PlayerRecord } from "../records/records.js";
import { totalOf } from "./coach-words.js";

const KINDS_SHOWN = 2;

/** A player's luck, cost and trend in a few sentences. Empty if no game was reviewed. */
export function describeRecord({
  unit,
  rounds,
  luck = 0,
  cost = 0,
  trend,
  kinds = [],
}: PlayerRecord): string {
  if (unit === undefined) return "";
  const amount = (size: number): string => totalOf({ unit, rounds }, size);
  const change =
    trend &&
    (amount(trend.later) === amount(trend.earlier) ? "steady" : trend.later < trend.earlier ? "down" : "up");
  const worst = kinds.slice(0, KINDS_SHOWN).map(({ kind }) => kind);
  const sentences = [
    `On average the dice ${luck < 0 ? "took" : "gave"} ${amount(Math.abs(luck))}, and mistakes cost ${cost > 0 ? amount(cost) : "nothing"}.`,
    ...(trend && cost > 0
      ? [
          change === "steady"
            ? "The cost is steady."
            : `The cost is ${change}, from ${amount(trend.earlier)} in the earlier games to ${amount(trend.later)} in the later.`,
        ]
      : []),
    ...(worst.length > 0 ? [`Most is lost by ${listWords(worst)}.`] : []),
  ];
  return sentences.join(" ");
}
