import {
  type BluffReview,
  type Counselling,
  describeBluffs,
  describeCounselled,
  JUDGED_BLIND,
  nameOf,
} from "@dicelog/coach";
import type { Game } from "@dicelog/engine/game";
import { plainLines, tabulate } from "./columns.js";
import { prose, type TextLine } from "./wrapping.js";

const MOST_HINTS = 5;

export function counselLines(
  game: Game,
  { words, moves }: Counselling,
  wantsAll: boolean,
): readonly TextLine[] {
  const rows = moves
    .slice(0, wantsAll ? undefined : MOST_HINTS)
    .map((one) => [`  ${nameOf(game, one.move)}`, describeCounselled(one)]);
  return [prose(words.join(" "), "  "), ...plainLines(tabulate(rows, "ll"))];
}

export function bluffReviewLines(game: Game, review: BluffReview, showsAll: boolean): readonly TextLine[] {
  const told = review.decisions.filter(({ isBluff, cost }) => showsAll || isBluff || cost > 0);
  return [
    { text: "Who was bluffing", tone: "heading" },
    ...[...describeBluffs(review), JUDGED_BLIND].map((line) => prose(line, "  ")),
    { text: "" },
    ...told.map(({ seq, player, move, isBluff, lesson = "" }) =>
      prose(
        `Seq ${seq}, ${review.players[player]?.name}: ${nameOf(game, move)}${isBluff ? ", a bluff" : ""}. ${lesson}`.trim(),
        "  ",
      ),
    ),
  ];
}
