import {
  type Advice,
  AGAINST_THE_BEST,
  caveatFor,
  describeChoice,
  describeRemark,
  type Explanation,
  LEARNED,
  type Measure,
  type MoveAccount,
  nameOf,
  type Remark,
  worthKnowing,
  worthOf,
} from "@dicelog/coach";
import type { Game } from "@dicelog/engine/game";
import { formatChange, formatValue, marked } from "@dicelog/solver";
import { headedTable } from "./columns.js";
import { prose, type TextLine } from "./wrapping.js";

/** `points` is the advice for points, to stand beside that for winning. */
export function adviceLines(
  game: Game,
  advice: Advice,
  points?: Advice,
  shown: Advice["moves"] = advice.moves,
): readonly TextLine[] {
  const { unit, exact, moves } = advice;
  const rows = shown.map(({ move, value }, rank) => [
    `  ${nameOf(game, move)}`,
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
  return [
    prose(describeChoice(game, advice, moves), "  "),
    ...headedTable([["  Move", ...heading], ...rows], "lrrr"),
  ];
}

function notesOn(measure: Measure): readonly string[] {
  if (measure.horizon === "turn") return [caveatFor(measure)];
  if (measure.method === "learned") return [LEARNED];
  return measure.exact === false ? ["~ marks an estimate."] : [];
}

export function hintLines(
  game: Game,
  advice: Advice,
  points: Advice | undefined,
  wantsAll: boolean,
): readonly TextLine[] {
  const shown = wantsAll ? advice.moves : worthKnowing(advice, points);
  const more = advice.moves.length - shown.length;
  const notes = [
    ...(advice.unit === "win-chance" ? [AGAINST_THE_BEST] : []),
    ...notesOn(advice),
    more > 0 ? `Type why, or hint all for ${more} more.` : "Type why for the reasons.",
  ];
  return [...adviceLines(game, advice, points, shown), { ...prose(notes.join(" "), "  "), tone: "quiet" }];
}

export function coachLines(game: Game, remark: Remark): readonly TextLine[] {
  const words = describeRemark(game, remark);
  return words
    ? [{ text: `  Coach: ${words}`, tone: remark.finalHand ? "quiet" : remark.cost > 0 ? "bad" : "good" }]
    : [];
}

export function accountLines(
  game: Game,
  title: string,
  { move, value, words }: MoveAccount,
  measure: Measure,
): readonly TextLine[] {
  return [
    { text: `  ${title}: ${nameOf(game, move)} (${worthOf(measure, value)})`, tone: "heading" },
    ...(words.length > 0 ? [prose(words.join(" "), "    ")] : []),
  ];
}

/** `otherTitle` says what the second move is, such as "Played". */
export function explanationLines(
  game: Game,
  explanation: Explanation,
  otherTitle = "Next best",
): readonly TextLine[] {
  const { best, other, position } = explanation;
  const closing = [...position.words, ...notesOn(explanation)];
  return [
    prose(describeChoice(game, explanation, other ? [best, other] : [best]), "  "),
    ...accountLines(game, "Best", best, explanation),
    ...(other ? accountLines(game, otherTitle, other, explanation) : []),
    ...(closing.length > 0 ? [prose(closing.join(" "), "  ")] : []),
  ];
}
