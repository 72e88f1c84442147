import {
  caveatFor,
  formatAccuracy,
  formatChange,
  formatCost,
  formatValue,
  type Review,
  worstMistakes,
} from "@dicelog/analysis";
import { type Game, itemAt, type Step } from "@dicelog/engine";
import { shorten, tabulate } from "./columns.js";
import { prose, type TextLine } from "./wrapping.js";

type Lines = readonly (TextLine | string)[];

const WORST_SHOWN = 3;

function titled(title: string, lines: Lines): Lines {
  return [{ text: title, tone: "heading" }, ...lines, ""];
}

function mistakeLines(game: Game, review: Review, steps: readonly Step[]): Lines {
  const mistakes = worstMistakes(review, WORST_SHOWN).flatMap(({ seq, player, move, best, cost }) => {
    // A move shares its seq with the dice that it calls for, and comes first.
    const { before } = steps.find((step) => step.seq === seq) ?? itemAt(steps, 0);
    return [
      `  ${itemAt(review.players, player).name}, with ${game.view.board(before.context).caption} (seq ${seq}):`,
      `    chose ${move}; best was ${best}. It cost ${formatCost(review.unit, cost)}.`,
    ];
  });
  return titled("Worst mistakes", mistakes.length > 0 ? mistakes : ["  None: every move was the best one."]);
}

function ledgerLines(review: Review): Lines {
  const { unit, players, finished } = review;
  const rows = players.map(({ name, start, luck, cost, end }, seat) => [
    `  ${shorten(name, 20)}`,
    formatValue(unit, start),
    formatChange(unit, luck),
    formatValue(unit, cost),
    formatValue(unit, end),
    formatAccuracy(review, seat),
  ]);
  const ledger =
    unit === "points"
      ? "Start + luck - cost = end."
      : "Start + luck - cost, less the rival's luck, plus the rival's cost = end.";
  return titled(`Luck against skill${finished ? "" : ", so far (the game is unfinished)"}`, [
    ...tabulate([["", "Start", "Luck", "Cost", "End", "Best moves"], ...rows], "lrrrrr"),
    { ...prose(`${ledger} ${caveatFor(unit)}`, "  "), tone: "quiet" },
  ]);
}

function moveLines({ unit, players, decisions, rolls }: Review): Lines {
  const start = (seq: number, player: number): string[] => [
    `  ${seq}`,
    shorten(itemAt(players, player).name, 12),
  ];
  const rows = [
    ...decisions.map(({ seq, player, move, best, cost }) => ({
      seq,
      cells: [...start(seq, player), move, "", ...(cost > 0 ? [formatValue(unit, cost), best] : [])],
    })),
    ...rolls.map(({ seq, player, dice, luck }) => ({
      seq,
      cells: [...start(seq, player), `threw ${dice.join(" ")}`, formatChange(unit, luck)],
    })),
  ].sort((a, b) => a.seq - b.seq);
  const heading = ["  seq", "Player", "", "Luck", "Cost", "Best"];
  return titled("Move by move", tabulate([heading, ...rows.map(({ cells }) => cells)], "rllrrl")).slice(
    0,
    -1,
  );
}

export function reviewLines(game: Game, review: Review, steps: readonly Step[]): Lines {
  return [...mistakeLines(game, review, steps), ...ledgerLines(review), ...moveLines(review)];
}
