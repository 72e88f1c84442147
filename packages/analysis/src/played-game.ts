import { matchOf, type Outcome, outcomeOf, type Recording } from "@dicelog/engine";
import { addTo, unlessRefused } from "@dicelog/engine/basics";
import type { Unit } from "@dicelog/engine/game";
import { type GoalSettings, kindOfMistake } from "./advice.js";
import { type ReviewedGame, reviewGame } from "./reviewed-game.js";

/** What a review says of one seat. */
export interface SeatReview {
  readonly luck: number;
  readonly cost: number;
  /** The cost of each kind of mistake. */
  readonly kinds: Readonly<Record<string, number>>;
  /** Present if the seat's moves were not judged, so that it has no figures worth counting. */
  readonly finalHands?: true;
}

export interface PlayedGame extends Outcome {
  readonly review?: { readonly unit: Unit; readonly exact: boolean; readonly seats: readonly SeatReview[] };
}

function seatReviewsOf({ game, valuation, review, moves }: ReviewedGame): readonly SeatReview[] {
  return review.players.map(({ luck, cost, finalHands }, seat) => {
    const kinds = new Map<string, number>();
    for (const { decision, step, move } of moves.filter(
      ({ decision }) => decision.player === seat && decision.cost > 0,
    )) {
      const kind = kindOfMistake(game, valuation, step.before, move);
      addTo(kinds, kind, decision.cost);
    }
    return { luck, cost, kinds: Object.fromEntries(kinds), ...(finalHands && { finalHands }) };
  });
}

/** Only a few figures are kept of a review. */
export function playedGameIn(reviewed: ReviewedGame): PlayedGame {
  const { unit, exact } = reviewed.review;
  return { ...outcomeOf(reviewed.match), review: { unit, exact, seats: seatReviewsOf(reviewed) } };
}

/** With `reviewing`, a game that can be reviewed is. */
export async function playedGameOf(
  recording: Recording,
  reviewing: GoalSettings | undefined,
): Promise<PlayedGame> {
  const reviewed = reviewing && (await unlessRefused(reviewGame(recording, reviewing)));
  return reviewed ? playedGameIn(reviewed) : outcomeOf(matchOf(recording));
}
