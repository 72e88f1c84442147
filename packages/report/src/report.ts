import {
  caveatFor,
  disagreementsIn,
  formatAccuracy,
  formatChange,
  formatValue,
  type GoalSettings,
  marked,
  type Review,
  reviewGame,
} from "@dicelog/analysis";
import {
  fail,
  type Game,
  groupDigits,
  itemAt,
  listWords,
  outcomeOf,
  type Recording,
  type Result,
  standingSteps,
} from "@dicelog/engine";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { framesOf } from "./frames.js";
import type { PlayerSummary, ReportData } from "./report-data.js";

/** A browser copes with a page of this many events, and nobody steps through more. */
const MOST_EVENTS = 50_000;

function ledgerOf(review: Review, seat: number): PlayerSummary["ledger"] {
  const { unit, players, exact } = review;
  const largest = Math.max(Number.MIN_VALUE, ...players.flatMap(({ luck, cost }) => [Math.abs(luck), cost]));
  const { luck, cost } = itemAt(players, seat);
  return {
    luck: marked(formatChange(unit, luck), exact),
    cost: cost > 0 ? marked(`-${formatValue(unit, cost)}`, exact) : formatValue(unit, 0),
    luckShare: luck / largest,
    costShare: -cost / largest,
    accuracy: `Best move in ${formatAccuracy(review, seat)} decisions`,
  };
}

function headlineFor(winners: readonly string[]): string {
  if (winners.length === 0) return "An unfinished game";
  return winners.length === 1 ? `${winners[0]} wins` : `${listWords(winners)} tie`;
}

export async function reportOf(
  recording: Recording<Game>,
  settings: GoalSettings,
): Promise<Result<ReportData>> {
  const { game, header, events } = recording;
  if (events > MOST_EVENTS) {
    return fail(
      "limit",
      `a page is limited to ${groupDigits(MOST_EVENTS)} events, and this game has ${groupDigits(events)}`,
    );
  }
  const solved = await reviewGame(recording, settings);
  if (isLeft(solved) && settings.goal) return solved;
  const analysis = isLeft(solved)
    ? undefined
    : { ...solved.right, disagreements: await disagreementsIn(solved.right, settings) };
  const steps = analysis?.steps ?? standingSteps(recording);
  const { winners, scores } = outcomeOf(recording);
  const players = header.players.map(({ name, bot }, seat) => ({
    name,
    role: bot === undefined ? "" : `bot: ${bot}`,
    score: itemAt(scores, seat),
    won: winners.includes(seat),
    ledger: analysis && ledgerOf(analysis.review, seat),
  }));
  return right({
    title: [game.name, ...Object.entries(header.options).map((option) => option.join(" "))].join(" · "),
    headline: headlineFor(players.filter(({ won }) => won).map(({ name }) => name)),
    players,
    unit: analysis?.review.unit ?? "score",
    caveat: isLeft(solved)
      ? `There is no review of luck and skill: ${solved.left.message}.`
      : caveatFor(solved.right.review),
    ...framesOf(game, steps, analysis),
  });
}
