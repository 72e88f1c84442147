import type { Match, Recording } from "@dicelog/engine";
import { matchOf } from "@dicelog/engine";
import { itemAt, itemsOf, refuse } from "@dicelog/engine/basics";
import type { Move, Step, Valuation } from "@dicelog/engine/game";
import { hasRealDice, setupOf } from "@dicelog/engine/game";
import type { Disagreement, GoalSettings } from "./advice.js";
import { disagreementAt, withExactness } from "./advice.js";
import { holdsOnlyFinalHands, ONLY_FINAL_HANDS } from "./final-hands.js";
import { defaultGoalOf } from "./goals.js";
import type { Decision, Review } from "./review.js";
import { reviewOf } from "./review.js";
import type { Solving } from "./solving.js";
import { otherValuation, valuationFor } from "./solving.js";
import { TOLERANCE } from "./values.js";

export interface JudgedMove {
  readonly decision: Decision;
  readonly step: Step;
  readonly move: Move;
}

export interface ReviewedGame {
  readonly match: Match;
  readonly valuation: Valuation;
  readonly review: Review;
  /** The review's decisions, each with the step that it was made in. */
  readonly moves: readonly JudgedMove[];
}

/** The one way to a review, so that every host agrees on which logs have none. */
export async function reviewGame(recording: Recording, settings: GoalSettings): Promise<ReviewedGame> {
  const { game, header } = recording;
  if (defaultGoalOf(game) && hasRealDice(header) && holdsOnlyFinalHands(matchOf(recording)))
    refuse("unsupported", ONLY_FINAL_HANDS);
  const valuation = await valuationFor(game, setupOf(header), settings, settings.goal);
  const match = matchOf(recording, true);
  const review = withExactness(reviewOf(match, valuation), settings.goal);
  const moves = itemsOf(match.standingSteps)
    .flatMap((step) =>
      step.input.kind === "move" && !review.players[step.seat]?.finalHands
        ? [{ step, move: step.input.move }]
        : [],
    )
    .map((made, place) => ({ ...made, decision: itemAt(review.decisions, place) }));
  return { match, valuation, review, moves };
}

/** Each decision at which the two goals part ways, by its seq. Beside a mistake by points, any gap is worth telling. */
export async function disagreementsIn(
  { match: { game, header }, valuation, moves }: ReviewedGame,
  solving: Solving,
): Promise<ReadonlyMap<number, Disagreement>> {
  const other = await otherValuation(game, setupOf(header), solving, valuation.unit);
  return new Map(
    moves.flatMap(({ step, decision }) => {
      const least = valuation.unit === "points" && decision.cost > 0 ? TOLERANCE : undefined;
      const found = other && disagreementAt(game, valuation, other, step.before, least);
      return found ? [[step.seq, found] as const] : [];
    }),
  );
}
