import {
  type Advice,
  caveatFor,
  describeRemark,
  type Explanation,
  formatChange,
  formatValue,
  type Measure,
  type MoveAccount,
  marked,
  type Remark,
  worthKnowing,
  worthOf,
} from "@dicelog/analysis";
import { headedTable } from "./columns.js";
import { prose, type TextLine } from "./wrapping.js";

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
    : [
        advice.horizon === "turn"
          ? "Points this turn"
          : unit === "points"
            ? "Expected score"
            : "Chance of winning",
      ];
  return headedTable([["  Move", ...heading], ...rows], "lrrr");
}

function notesOn(measure: Measure): readonly string[] {
  if (measure.horizon === "turn") return [caveatFor(measure)];
  return measure.exact === false ? ["~ marks an estimate."] : [];
}

export function hintLines(
  advice: Advice,
  points: Advice | undefined,
  wantsAll: boolean,
): readonly TextLine[] {
  const shown = wantsAll ? advice.moves : worthKnowing(advice, points);
  const more = advice.moves.length - shown.length;
  const notes = [
    ...notesOn(advice),
    more > 0 ? `Type why, or hint all for ${more} more.` : "Type why for the reasons.",
  ];
  return [...adviceLines(advice, points, shown), { ...prose(notes.join(" "), "  "), tone: "quiet" }];
}

export function coachLines(remark: Remark): readonly TextLine[] {
  const words = describeRemark(remark);
  return words
    ? [{ text: `  Coach: ${words}`, tone: remark.finalHand ? "quiet" : remark.cost > 0 ? "bad" : "good" }]
    : [];
}

export function accountLines(
  title: string,
  { move, value, words }: MoveAccount,
  measure: Measure,
): readonly TextLine[] {
  return [
    { text: `  ${title}: ${move} (${worthOf(measure, value)})`, tone: "heading" },
    ...(words.length > 0 ? [prose(words.join(" "), "    ")] : []),
  ];
}

/** `otherTitle` says what the second move is, such as "Played". */
export function explanationLines(explanation: Explanation, otherTitle = "Next best"): readonly TextLine[] {
  const { best, other, position } = explanation;
  const closing = [...position.words, ...notesOn(explanation)];
  return [
    ...accountLines("Best", best, explanation),
    ...(other ? accountLines(otherTitle, other, explanation) : []),
    ...(closing.length > 0 ? [prose(closing.join(" "), "  ")] : []),
  ];
}
