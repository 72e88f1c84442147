import {
  fail,
  groupDigits,
  itemAt,
  listWords,
  outcomeOf,
  type Recording,
  type Result,
  standingSteps,
} from "@dicelog/engine";
import { isLeft, map, right } from "fp-ts/lib/Either.js";
import type { GoalSettings } from "../advice.js";
import { caveatFor, formatAccuracy, type Review } from "../review.js";
import { disagreementsIn, reviewGame } from "../reviewed-game.js";
import { formatChange, formatValue, marked } from "../values.js";
import { type Analysis, framesOf } from "./frames.js";
import type { PlayerSummary, ReportData } from "./report-data.js";
import { verdictOn } from "./verdict.js";

/** A browser copes with a page of this many events, and nobody steps through more. */
export const MOST_PAGE_EVENTS = 50_000;

function ledgerOf(review: Review, seat: number): PlayerSummary["ledger"] {
  const { unit, players, exact } = review;
  const largest = Math.max(Number.MIN_VALUE, ...players.flatMap(({ luck, cost }) => [Math.abs(luck), cost]));
  const { luck, cost } = itemAt(players, seat);
  return {
    luck: marked(formatChange(unit, luck), exact),
    cost: cost > 0 ? marked(`-${formatValue(unit, cost)}`, exact) : undefined,
    luckShare: luck / largest,
    costShare: -cost / largest,
    accuracy: `Best move in ${formatAccuracy(review, seat)} decisions`,
  };
}

function headlineFor(winners: readonly string[]): string {
  if (winners.length === 0) return "An unfinished game";
  return winners.length === 1 ? `${winners[0]} wins` : `${listWords(winners)} tie`;
}

function dataOf(recording: Recording, caveat: string, analysis?: Analysis): ReportData {
  const { game, header } = recording;
  const outcome = outcomeOf(recording);
  const players = header.players.map(({ name, bot }, seat) => ({
    name,
    role: bot === undefined ? "" : `bot: ${bot}`,
    score: itemAt(outcome.scores, seat),
    won: outcome.winners.includes(seat),
    ledger: analysis && ledgerOf(analysis.review, seat),
  }));
  return {
    title: [game.name, ...Object.entries(header.options).map((option) => option.join(" "))].join(" · "),
    headline: headlineFor(players.filter(({ won }) => won).map(({ name }) => name)),
    verdict: analysis ? verdictOn(analysis.review, outcome) : "",
    players,
    unit: analysis?.review.unit ?? "score",
    caveat,
    ...framesOf(game, analysis?.steps ?? standingSteps(recording), analysis),
  };
}

function checkLength({ events }: Recording): Result<void> {
  if (events <= MOST_PAGE_EVENTS) return right(undefined);
  return fail(
    "limit",
    `a page is limited to ${groupDigits(MOST_PAGE_EVENTS)} events, and this game has ${groupDigits(events)}`,
  );
}

/** The game with its scores alone. `reason` says why there is no more. */
export function scoresReportOf(recording: Recording, reason: string): Result<ReportData> {
  return map(() => dataOf(recording, `There is no review of luck and skill: ${reason}.`))(
    checkLength(recording),
  );
}

export async function reportOf(recording: Recording, settings: GoalSettings): Promise<Result<ReportData>> {
  const fits = checkLength(recording);
  if (isLeft(fits)) return fits;
  const solved = await reviewGame(recording, settings);
  if (isLeft(solved)) return settings.goal ? solved : scoresReportOf(recording, solved.left.message);
  const disagreements = await disagreementsIn(solved.right, settings);
  return right(dataOf(recording, caveatFor(solved.right.review), { ...solved.right, disagreements }));
}
