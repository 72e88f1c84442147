import { type Outcome, outcomeOfRecording, type Recording } from "@dicelog/engine";
import { addTo, problemIn } from "@dicelog/engine/basics";
import type { Unit } from "@dicelog/engine/game";
import { type Judging, kindOfMistake } from "../advice/advice.js";
import { type ReviewedGame, reviewGame } from "../review/reviewed-game.js";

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
  readonly review?: {
    readonly unit: Unit;
    readonly exact: boolean;
    readonly rounds: number;
    readonly seats: readonly SeatReview[];
  };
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
function figuresOf(reviewed: ReviewedGame): PlayedGame["review"] {
  const { unit, exact, rounds } = reviewed.review;
  return { unit, exact, rounds, seats: seatReviewsOf(reviewed) };
}

/** What one recorded game gives to practice and to records. */
export interface Lessons {
  readonly played: PlayedGame;
  readonly reviewed?: ReviewedGame;
  /** Why there is no review, if one was wanted. */
  readonly refusal?: string;
}

/** With `reviewing`, the game is reviewed if it can be. One that cannot be still has its result, and stops no others. */
export async function lessonsOf(recording: Recording, reviewing: Judging | undefined): Promise<Lessons> {
  if (!reviewing) return { played: outcomeOfRecording(recording) };
  try {
    const reviewed = await reviewGame(recording, reviewing);
    return {
      played: { ...outcomeOfRecording(recording, reviewed.match), review: figuresOf(reviewed) },
      reviewed,
    };
  } catch (error) {
    const { kind, message } = problemIn(error);
    if (kind === "usage" || reviewing.signal?.aborted) throw error;
    return { played: outcomeOfRecording(recording), refusal: message };
  }
}
