import {
  type Advice,
  type Explanation,
  formatChange,
  formatCost,
  formatValue,
  type MoveAccount,
  marked,
  type Remark,
  SERIOUS_COST,
} from "@dicelog/analysis";
import type { Unit } from "@dicelog/engine";
import { headedTable } from "./columns.js";
import { prose, type TextLine } from "./wrapping.js";

const MOST_HINTS = 4;

/** A move is worth knowing if it is within this many serious mistakes of the best. */
const HINT_REACH = 2;

/** The best two, a few more if they are close, and the best of each other kind and for points. */
function worthKnowing({ unit, moves }: Advice, points: Advice | undefined): Advice["moves"] {
  const least = (moves[0]?.value ?? 0) - HINT_REACH * SERIOUS_COST[unit];
  const kindOf = (move: string): string | undefined => (move.includes(" ") ? move.split(" ")[0] : undefined);
  return moves.filter(
    ({ move, value }, rank) =>
      rank < 2 ||
      (rank < MOST_HINTS && value >= least) ||
      move === points?.moves[0]?.move ||
      (kindOf(move) !== undefined &&
        moves.findIndex((other) => kindOf(other.move) === kindOf(move)) === rank),
  );
}

/** `points` is the advice for points, to stand beside that for winning. */
export function adviceLines(
  advice: Advice,
  points?: Advice,
  shown: Advice["moves"] = advice.moves,
): readonly TextLine[] {
  const { unit, exact, moves } = advice;
  const rows = shown.map(({ move, value }, rank) => [
    `  ${move}`,
    marked(formatValue(unit, value), exact),
    rank === 0 ? "best" : formatChange(unit, value - (moves[0]?.value ?? 0)),
    ...(points?.moves
      .filter((other) => other.move === move)
      .map((other) => formatValue("points", other.value)) ?? []),
  ]);
  const heading = points
    ? ["To win", "", "Points"]
    : [unit === "points" ? "Expected score" : "Chance of winning"];
  return headedTable([["  Move", ...heading], ...rows], "lrrr");
}

export function hintLines(
  advice: Advice,
  points: Advice | undefined,
  wantsAll: boolean,
): readonly TextLine[] {
  const shown = wantsAll ? advice.moves : worthKnowing(advice, points);
  const more = advice.moves.length - shown.length;
  const notes = [
    ...(advice.exact === false ? ["~ marks an estimate."] : []),
    more > 0 ? `Type why, or hint all for ${more} more.` : "Type why for the reasons.",
  ];
  return [...adviceLines(advice, points, shown), { ...prose(notes.join(" "), "  "), tone: "quiet" }];
}

export function stakeOf(unit: Unit, cost: number, exact: boolean | undefined): string {
  return `${marked(formatCost(unit, cost), exact)} ${unit === "points" ? "of expected score" : "of your chances"}`;
}

export function coachLines({ unit, best, cost, exact, pointsCost, temptation }: Remark): readonly TextLine[] {
  if (temptation)
    return [
      {
        text: `  Coach: well judged. The obvious ${temptation.move} would cost ${stakeOf(unit, temptation.cost, exact)}.`,
        tone: "good",
      },
    ];
  if (cost === 0) return [];
  const points = pointsCost === undefined ? "" : ` (${formatChange("points", -pointsCost)} points)`;
  return [
    { text: `  Coach: that cost ${stakeOf(unit, cost, exact)}${points}. Best was ${best}.`, tone: "bad" },
  ];
}

export function accountLines(
  title: string,
  { move, value, words }: MoveAccount,
  { unit, exact }: Pick<Explanation, "unit" | "exact">,
): readonly TextLine[] {
  const worth = `${marked(formatValue(unit, value), exact)} ${unit === "points" ? "points expected" : "to win"}`;
  return [
    { text: `  ${title}: ${move} (${worth})`, tone: "heading" },
    ...(words.length > 0 ? [prose(words.join(" "), "    ")] : []),
  ];
}

/** `otherTitle` says what the second move is, such as "Played". */
export function explanationLines(explanation: Explanation, otherTitle = "Next best"): readonly TextLine[] {
  const { best, other, position, exact } = explanation;
  const closing = [...position.words, ...(exact === false ? ["~ marks an estimate."] : [])];
  return [
    ...accountLines("Best", best, explanation),
    ...(other ? accountLines(otherTitle, other, explanation) : []),
    ...(closing.length > 0 ? [prose(closing.join(" "), "  ")] : []),
  ];
}
