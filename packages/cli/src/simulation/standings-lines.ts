import { type BotRecord, type Comparison, gamesOf, type Interval, type Standings } from "@dicelog/arena";
import { counted, groupDigits, printable, range, sum } from "@dicelog/engine/basics";
import {
  formatCsv,
  headedTable,
  prose,
  SCREEN_WIDTH,
  shorten,
  type TextLine,
  tabulate,
} from "@dicelog/runner";
import { screenSize } from "../terminal/output.js";

/** A histogram and its heading fit on a screen of 24 rows. */
const MOST_BARS = 14;
const BAR_WIDTH = Math.max(8, Math.min(40, (screenSize()?.columns ?? SCREEN_WIDTH) - 22));
const RIVALS_ACROSS = Math.max(1, Math.floor(((screenSize()?.columns ?? SCREEN_WIDTH) - 14) / 22));

function percent(share: number): string {
  return (100 * share).toFixed(1);
}

function rate(count: number, games: number, [low, high]: Interval): string {
  return `${percent(count / games)}% (${percent(low)}-${percent(high)})`;
}

/** One scale for all the players, so that their histograms compare. */
function histograms({ players }: Standings): readonly (TextLine | string)[] {
  const least = Math.min(...players.map(({ scores }) => scores[0]?.[0] ?? 0));
  const most = Math.max(...players.map(({ scores }) => scores.at(-1)?.[0] ?? 0));
  const widths = range(16).flatMap((power) => [1, 2, 5].map((step) => step * 10 ** power));
  const width = widths.find((candidate) => (most - least) / candidate < MOST_BARS) ?? most;
  const starts = range(Math.floor(most / width) - Math.floor(least / width) + 1).map(
    (bar) => (Math.floor(least / width) + bar) * width,
  );
  const countsOf = ({ scores }: BotRecord): number[] =>
    starts.map((start) =>
      sum(scores.filter(([score]) => score >= start && score < start + width).map(([, count]) => count)),
    );
  const tallest = Math.max(...players.flatMap(countsOf));

  return players.flatMap((player) => {
    const rows = countsOf(player).map((count, bar) => {
      const start = starts[bar] ?? 0;
      const label = width === 1 ? `${start}` : `${start}${start < 0 ? " to " : "-"}${start + width - 1}`;
      return [
        `  ${label}`,
        `${percent(count / gamesOf(player))}%`,
        "█".repeat(Math.round((BAR_WIDTH * count) / tallest)),
      ];
    });
    return ["", { text: `Final scores of ${player.name}`, tone: "heading" }, ...tabulate(rows, "rrl")];
  });
}

function verdict({ players: [one, other], ahead: [first, second], p, significant }: Comparison): TextLine {
  const leader = first > second ? one : other;
  const evidence = `sign test, p ${p < 0.0001 ? "< 0.0001" : `= ${p.toFixed(4)}`}`;
  const finding = significant
    ? `${leader} is better: the difference is significant`
    : "The difference is not significant";
  return prose(
    `${one} came out ahead on ${counted(first, "seed")}, and ${other} on ${groupDigits(second)}. ${finding} (${evidence}).`,
  );
}

/** Each row's share of wins against each column. Wide tables are cut into parts that fit a screen. */
function crossTable({ players, pairs = [] }: Standings): readonly (TextLine | string)[] {
  const names = players.map(({ name }) => name);
  const byNames = new Map(
    pairs.flatMap((pair) => [pair.players, pair.players.toReversed()].map((both) => [both.join("\n"), pair])),
  );
  const cell = (own: string, rival: string): string => {
    const pair = byNames.get(`${own}\n${rival}`);
    const side = pair?.players[0] === own ? 0 : 1;
    return pair
      ? rate(pair.wins[side], pair.games, pair.winIntervals[side]) + (pair.significant ? "*" : " ")
      : "- ";
  };
  const parts = range(Math.ceil(names.length / RIVALS_ACROSS)).flatMap((part) => {
    const rivals = names.slice(part * RIVALS_ACROSS, (part + 1) * RIVALS_ACROSS);
    const rows = names.map((own) => [shorten(own, 14), ...rivals.map((rival) => cell(own, rival))]);
    return [
      ...headedTable(
        [["Wins against", ...rivals.map((rival) => `${shorten(rival, 18)} `)], ...rows],
        `l${"r".repeat(RIVALS_ACROSS)}`,
      ),
      "",
    ];
  });
  return [...parts, "In brackets: the 95% interval. A star marks a significant difference.", ""];
}

export function standingsLines(standings: Standings): readonly (TextLine | string)[] {
  const { game, games, seed, seeds, players, comparisons, pairs } = standings;
  if (games === 0) return ["No game was finished."];
  const rows = players.map(({ name, wins, ties, winInterval, tieInterval, meanScore, deviation, scores }) => [
    shorten(name, SCREEN_WIDTH / 4),
    rate(wins, gamesOf({ scores }), winInterval),
    rate(ties, gamesOf({ scores }), tieInterval),
    meanScore.toFixed(2),
    deviation.toFixed(2),
  ]);
  const table = headedTable([["Bot", "Wins (95% interval)", "Ties", "Mean", "Deviation"], ...rows], "lrrrr");
  const seats = comparisons
    ? `${counted(seeds, "seed")} in every rotation${pairs ? " of each pair" : ""}`
    : "seats as given";
  return [
    printable(`${counted(games, "game")} of ${game}, ${seats}, --seed ${seed}`),
    ...(pairs ? ["", ...crossTable(standings)] : [...histograms(standings), ""]),
    ...table,
    ...((!pairs && comparisons) || []).flatMap((comparison) => ["", verdict(comparison)]),
  ];
}

export function standingsCsv({ players }: Standings): string {
  return formatCsv([
    "name,games,wins,ties,meanScore,deviation,winLow,winHigh,tieLow,tieHigh".split(","),
    ...players.map(({ name, wins, ties, meanScore, deviation, winInterval, tieInterval, scores }) => [
      name,
      gamesOf({ scores }),
      wins,
      ties,
      meanScore,
      deviation,
      ...winInterval,
      ...tieInterval,
    ]),
  ]);
}
