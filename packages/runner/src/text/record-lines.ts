import { formatChange, formatCost, formatValue, type HeadToHead, type PlayerRecord } from "@dicelog/analysis";
import { listWords } from "@dicelog/engine";
import { headedTable } from "./columns.js";
import { prose, type TextLine } from "./wrapping.js";

const KINDS_SHOWN = 2;

function titledTable(rows: readonly (readonly string[])[], alignments: string): readonly TextLine[] {
  return rows.length > 1 ? [{ text: "" }, ...headedTable(rows, alignments)] : [];
}

function reviewLinesOf({
  name,
  game,
  unit,
  exact,
  luck = 0,
  cost = 0,
  trend,
  kinds = [],
}: PlayerRecord): readonly TextLine[] {
  if (unit === undefined) return [];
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
  return [
    { text: `${name} at ${game}${exact === false ? " (estimated)" : ""}`, tone: "heading" },
    prose(sentences.join(" "), "  "),
  ];
}

export function recordLines(
  records: readonly PlayerRecord[],
  headToHeads: readonly HeadToHead[],
): readonly TextLine[] {
  const own = records.map(({ name, game, played, wins, best, mean }) => [
    name,
    game,
    `${played}`,
    `${wins}`,
    `${best}`,
    mean.toFixed(1),
  ]);
  const met = headToHeads.map(({ game, players, wins, ties }) => [
    players.join(" against "),
    game,
    wins.join("-"),
    `${ties}`,
  ]);
  const reviews = records.flatMap(reviewLinesOf);
  return [
    ...titledTable([["Player", "Game", "Finished", "Wins", "Best score", "Mean"], ...own], "llrrrr"),
    ...titledTable([["Head to head", "Game", "Wins", "Ties"], ...met], "llrr"),
    ...(reviews.length > 0 ? [{ text: "" }, ...reviews] : []),
  ];
}
