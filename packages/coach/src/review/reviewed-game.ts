import { type Match, matchOf, type Recording, standInAt } from "@dicelog/engine";
import { itemAt, itemsOf, refuse } from "@dicelog/engine/basics";
import { hasRealDice, type Move, type Step, setupOf, TOLERANCE } from "@dicelog/engine/game";
import {
  type Adviser,
  adviserFor,
  type Disagreement,
  disagreementAt,
  type Judging,
} from "../advice/advice.js";
import { holdsOnlyFinalHands, ONLY_FINAL_HANDS } from "./final-hands.js";
import { type Decision, type Review, reviewOf } from "./review.js";

export interface ReviewedGame extends Adviser {
  readonly match: Match;
  readonly review: Review;
  /** The review's decisions, each with the step that it was made in. */
  readonly moves: readonly { readonly decision: Decision; readonly step: Step; readonly move: Move }[];
}

/** The one way to a review, so that every host agrees on which logs have none. */
export async function reviewGame(recording: Recording, settings: Judging): Promise<ReviewedGame> {
  const { game, header, standIns } = recording;
  if (hasRealDice(header) && holdsOnlyFinalHands(matchOf(recording)))
    refuse("unsupported", `${ONLY_FINAL_HANDS}, so no move can be judged`);
  const adviser = await adviserFor(game, setupOf(header), settings);
  const match = matchOf(recording, true);
  const review = await reviewOf(match, adviser.valuation, settings, standIns);
  const moves = itemsOf(match.standingSteps)
    .filter((step) => !review.players[step.seat]?.finalHands && !standInAt(standIns, step))
    .flatMap((step) => (step.input.kind === "move" ? [{ step, move: step.input.move }] : []))
    .map((made, place) => ({ ...made, decision: itemAt(review.decisions, place) }));
  return { ...adviser, match, review, moves };
}

export interface Analysis extends ReviewedGame {
  /** Each decision at which the two goals part ways, by its seq. Beside a mistake by points, any gap is worth telling. */
  readonly disagreements: ReadonlyMap<number, Disagreement>;
}

export async function analysisOf(reviewed: ReviewedGame): Promise<Analysis> {
  const disagreements = new Map<number, Disagreement>();
  for (const { step, decision } of reviewed.moves) {
    const least = reviewed.review.unit === "points" && decision.cost > 0 ? TOLERANCE : undefined;
    const disagreement = await disagreementAt(reviewed, step.before, least);
    if (disagreement) disagreements.set(step.seq, disagreement);
  }
  return { ...reviewed, disagreements };
}
