import {
  type Analysis,
  amountOf,
  analysisOf,
  type BluffReview,
  bluffReviewOf,
  caveatFor,
  checkNothingIsSecret,
  describeBluffs,
  describeWinners,
  formatAccuracy,
  JUDGED_BLIND,
  type Judging,
  ONLY_FINAL_HANDS,
  type Review,
  rankingOf,
  reviewGame,
  verdictOn,
} from "@dicelog/coach";
import { type Match, matchOf, outcomeOf, type Recording } from "@dicelog/engine";
import { groupDigits, itemAt, itemsOf, problemIn, refuse } from "@dicelog/engine/basics";
import { scoringOf } from "@dicelog/engine/game";
import { marked } from "@dicelog/solver";
import { framesOf } from "./frames.js";
import type { PlayerSummary, ReportData } from "./report-data.js";

/** A browser copes with a page of this many events, and nobody steps through more. */
export const MOST_PAGE_EVENTS = 50_000;

function ledgerOf(review: Review, seat: number): PlayerSummary["ledger"] {
  const { players } = review;
  const largest = Math.max(Number.MIN_VALUE, ...players.flatMap(({ luck, cost }) => [Math.abs(luck), cost]));
  const { luck, cost, finalHands } = itemAt(players, seat);
  if (finalHands) return undefined;
  const amount = (size: number): string =>
    amountOf(review, size).replace(/\d/, (digit) => marked(digit, review.exact));
  return {
    luck: `${luck < 0 ? "took" : "gave"} ${amount(Math.abs(luck))}`,
    cost: cost > 0 ? `cost ${amount(cost)}` : undefined,
    luckShare: luck / largest,
    costShare: -cost / largest,
    accuracy: `Best move in ${formatAccuracy(review, seat)} decisions`,
  };
}

function dataOf(match: Match, caveat: string, analysis?: Analysis, bluffs?: BluffReview): ReportData {
  const { game, header } = match;
  const outcome = outcomeOf(match);
  const players = header.players.map(({ name, bot }, seat) => ({
    name,
    role: bot === undefined ? "" : `bot: ${bot}`,
    score: itemAt(outcome.scores, seat),
    won: outcome.winners.includes(seat),
    ledger: analysis && ledgerOf(analysis.review, seat),
  }));
  return {
    title: [game.name, ...Object.entries(header.options).map((option) => option.join(" "))].join(" · "),
    headline: describeWinners(outcome, ["wins", "tie"]) ?? "An unfinished game",
    verdict: analysis ? verdictOn(analysis.review, outcome) : bluffs ? describeBluffs(bluffs).join(" ") : "",
    players,
    ranking: rankingOf(outcome),
    unit: analysis?.review.unit ?? "score",
    horizon: analysis?.review.horizon,
    ...scoringOf(game, players.length),
    caveat,
    ...framesOf(game, outcome.players, itemsOf(match.standingSteps), analysis, bluffs),
  };
}

/** A game that has no review is shown with its scores alone, unless it lacks the goal that was asked for. */
export async function reportOf(recording: Recording, settings: Judging): Promise<ReportData> {
  if (recording.events > MOST_PAGE_EVENTS)
    refuse(
      "limit",
      `a page is limited to ${groupDigits(MOST_PAGE_EVENTS)} events, and this game has ${groupDigits(recording.events)}`,
    );
  checkNothingIsSecret(recording);
  try {
    if (recording.game.secrets)
      return dataOf(
        matchOf(recording, true),
        JUDGED_BLIND,
        undefined,
        await bluffReviewOf(recording, settings),
      );
    const analysis = await analysisOf(await reviewGame(recording, settings));
    return dataOf(analysis.match, caveatFor(analysis.review), analysis);
  } catch (error) {
    const { message } = problemIn(error);
    if (settings.goal && !message.startsWith(ONLY_FINAL_HANDS)) throw error;
    return dataOf(matchOf(recording, true), `There is no review of luck and skill: ${message}.`);
  }
}
