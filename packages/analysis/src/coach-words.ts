// What the coach says, in a terminal or on a page.

import type { Advice } from "./advice.js";
import type { Remark } from "./coach.js";
import { formatChange, formatCost, formatValue, marked, type Outlook, SERIOUS_COST } from "./values.js";

const MOST_HINTS = 4;

/** A move is worth knowing if it is within this many serious mistakes of the best. */
const HINT_REACH = 2;

/** The best two, a few more if they are close, and the best of each other kind and for points. */
export function worthKnowing({ unit, moves }: Advice, points: Advice | undefined): Advice["moves"] {
  const isClose = (value: number): boolean =>
    Math.abs((moves[0]?.value ?? 0) - value) <= HINT_REACH * SERIOUS_COST[unit];
  const kindOf = (move: string): string | undefined => (move.includes(" ") ? move.split(" ")[0] : undefined);
  return moves.filter(
    ({ move, value }, rank) =>
      rank < 2 ||
      (rank < MOST_HINTS && isClose(value)) ||
      move === points?.moves[0]?.move ||
      (kindOf(move) !== undefined &&
        moves.findIndex((other) => kindOf(other.move) === kindOf(move)) === rank),
  );
}

/** What a figure is of. */
export type Measure = Pick<Advice, "unit" | "exact"> & Outlook;

export function stakeOf({ unit, exact, horizon }: Measure, cost: number): string {
  const whole =
    horizon === "turn" ? "on this turn" : unit === "points" ? "of expected score" : "of your chances";
  return `${marked(formatCost(unit, cost), exact)} ${whole}`;
}

export function worthOf({ unit, exact, horizon }: Measure, value: number): string {
  const what = horizon === "turn" ? "points this turn" : unit === "points" ? "points expected" : "to win";
  return `${marked(formatValue(unit, value), exact)} ${what}`;
}

/** Nothing, for a right move that was easy to find. */
export function describeRemark(remark: Remark): string | undefined {
  const { best, cost, pointsCost, temptation, finalHand } = remark;
  if (finalHand) return "taken as the turn's last dice, and not judged. Enter each roll to be coached.";
  if (temptation)
    return `well judged. The obvious ${temptation.move} would cost ${stakeOf(remark, temptation.cost)}.`;
  if (cost === 0) return undefined;
  const points = pointsCost === undefined ? "" : ` (${formatChange("points", -pointsCost)} points)`;
  return `that cost ${stakeOf(remark, cost)}${points}. Best was ${best}.`;
}
