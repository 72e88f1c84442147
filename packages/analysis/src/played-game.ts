import { itemAt, legalMovesIn, type Outcome, outcomeOf, type Recording, type Unit } from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import type { GoalSettings } from "./advice.js";
import { placeDecisions, type ReviewedGame, reviewGame } from "./reviewed-game.js";
import { bestAmong } from "./values.js";

/** What a review says of one seat. */
export interface SeatReview {
  readonly luck: number;
  readonly cost: number;
  /** The cost of each kind of mistake. */
  readonly kinds: Readonly<Record<string, number>>;
}

export interface PlayedGame extends Outcome {
  readonly players: readonly string[];
  readonly review?: { readonly unit: Unit; readonly exact?: boolean; readonly seats: readonly SeatReview[] };
}

function seatReviewsOf({
  recording: { game },
  valuation,
  steps,
  review,
}: ReviewedGame): readonly SeatReview[] {
  const seats = review.players.map(({ luck, cost }) => ({ luck, cost, kinds: new Map<string, number>() }));
  for (const { decision, state, move } of placeDecisions(review, steps).filter(
    (placed) => placed.decision.cost > 0,
  )) {
    const best = bestAmong(valuation, state.context, legalMovesIn(game, state));
    const kind = valuation.kindOfMistake?.(move, best) ?? `${move.type} when ${best.type} was best`;
    const { kinds } = itemAt(seats, decision.player);
    kinds.set(kind, (kinds.get(kind) ?? 0) + decision.cost);
  }
  return seats.map((seat) => ({ ...seat, kinds: Object.fromEntries(seat.kinds) }));
}

/** With `reviewing`, a game that can be reviewed is. Only a few figures are kept of it. */
export async function playedGameOf(
  recording: Recording,
  reviewing: GoalSettings | undefined,
): Promise<PlayedGame> {
  const played = { players: recording.header.players.map(({ name }) => name), ...outcomeOf(recording) };
  const reviewed = reviewing && (await reviewGame(recording, reviewing));
  if (!reviewed || isLeft(reviewed)) return played;
  const { unit, exact } = reviewed.right.review;
  return { ...played, review: { unit, exact, seats: seatReviewsOf(reviewed.right) } };
}
