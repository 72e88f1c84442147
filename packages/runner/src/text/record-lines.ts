import { describeRecord, type HeadToHead, type PlayerRecord } from "@dicelog/coach";
import { headedTable } from "./columns.js";
import { prose, type TextLine } from "./wrapping.js";

function titledTable(rows: readonly (readonly string[])[], alignments: string): readonly TextLine[] {
  return rows.length > 1 ? [{ text: "" }, ...headedTable(rows, alignments)] : [];
}

function reviewLinesOf(record: PlayerRecord): readonly TextLine[] {
  const { name, game, unit, exact } = record;
  if (unit === undefined) return [];
  return [
    { text: `${name} at ${game}${exact === false ? " (estimated)" : ""}`, tone: "heading" },
    prose(describeRecord(record), "  "),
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
