import {
  type Analysis,
  analysisOf,
  type BluffReview,
  bluffReviewOf,
  caveatFor,
  checkNothingIsSecret,
  describeAccuracy,
  describeBluffs,
  describeWinners,
  JUDGED_BLIND,
  type Judging,
  ONLY_FINAL_HANDS,
  type Review,
  rankingOf,
  reviewGame,
  totalOf,
  verdictOn,
} from "@dicelog/coach";
import { matchOf, outcomeOfRecording, type Recording } from "@dicelog/engine";
import { capitalised, groupDigits, itemAt, itemsOf, problemIn, refuse } from "@dicelog/engine/basics";
import { describeOptions, scoringOf } from "@dicelog/engine/game";
import { framesOf } from "./frames.js";
import type { PlayerSummary, ReportData } from "./report-data.js";

/** A browser copes with a page of this many events, and nobody steps through more. */
export const MOST_PAGE_EVENTS = 50_000;

function ledgerOf(review: Review, seat: number): PlayerSummary["ledger"] {
  const { players } = review;
  const largest = Math.max(Number.MIN_VALUE, ...players.flatMap(({ luck, cost }) => [Math.abs(luck), cost]));
  const { luck, cost, finalHands } = itemAt(players, seat);
  if (finalHands) return undefined;
  const amount = (size: number): string => totalOf(review, size);
  return {
    luck: `${luck < 0 ? "took" : "gave"} ${amount(Math.abs(luck))}`,
    cost: cost > 0 ? `cost ${amount(cost)}` : undefined,
    luckShare: luck / largest,
    costShare: -cost / largest,
    accuracy: capitalised(describeAccuracy(review, seat)),
  };
}

function dataOf(recording: Recording, caveat: string, analysis?: Analysis, bluffs?: BluffReview): ReportData {
  const { game, header, standIns } = recording;
  const match = analysis?.match ?? matchOf(recording, true);
  const outcome = outcomeOfRecording(recording, match);
  const players = header.players.map(({ name, bot }, seat) => ({
    name,
    role: bot === undefined ? "" : `bot: ${bot}`,
    score: itemAt(outcome.scores, seat),
    won: outcome.winners.includes(seat),
    ledger: analysis && ledgerOf(analysis.review, seat),
  }));
  return {
    title: [game.title ?? game.name, ...describeOptions(header.options)].join(" · "),
    headline: describeWinners(outcome, ["wins", "tie"]) ?? "An unfinished game",
    verdict: analysis
      ? verdictOn(analysis.review, outcome)
      : bluffs
        ? [...describeBluffs(bluffs), caveat].join(" ")
        : "",
    players,
    ranking: rankingOf(outcome),
    unit: analysis?.review.unit ?? "score",
    horizon: analysis?.review.horizon,
    ...scoringOf(game, players.length),
    caveat,
    ...framesOf(game, outcome.players, itemsOf(match.standingSteps), { analysis, bluffs, standIns }),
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
      return dataOf(recording, JUDGED_BLIND, undefined, await bluffReviewOf(recording, settings));
    const analysis = await analysisOf(await reviewGame(recording, settings));
    return dataOf(recording, caveatFor(analysis.review), analysis);
  } catch (error) {
    const { message } = problemIn(error);
    if (settings.goal && !message.startsWith(ONLY_FINAL_HANDS)) throw error;
    return dataOf(recording, `There is no review of luck and skill: ${message}.`);
  }
}
