import {
  type ChartState,
  type Move,
  type Recording,
  type Result,
  type Step,
  setupOf,
  standingSteps,
  type Valuation,
} from "@dicelog/engine";
import { map } from "fp-ts/lib/Either.js";
import { type Disagreement, disagreementAt, type GoalSettings, withExactness } from "./advice.js";
import { type Decision, type Review, reviewOf } from "./review.js";
import { otherValuation, type Solving, valuationFor } from "./solving.js";

export interface ReviewedGame {
  readonly recording: Recording;
  readonly valuation: Valuation;
  readonly steps: readonly Step[];
  readonly review: Review;
}

export async function reviewGame(
  recording: Recording,
  settings: GoalSettings,
): Promise<Result<ReviewedGame>> {
  return map((valuation: Valuation) => {
    const steps = standingSteps(recording);
    return {
      recording,
      valuation,
      steps,
      review: withExactness(reviewOf(recording, valuation, steps), settings.goal),
    };
  })(await valuationFor(recording.game, setupOf(recording.header), settings, settings.goal));
}

/** Each decision at which the two goals part ways, by its seq. */
export async function disagreementsIn(
  { recording: { game, header }, valuation, steps }: ReviewedGame,
  solving: Solving,
): Promise<ReadonlyMap<number, Disagreement>> {
  const other = await otherValuation(game, setupOf(header), solving, valuation.unit);
  return new Map(
    steps.flatMap(({ input, before, seq }) => {
      const found =
        other && input.kind === "move" ? disagreementAt(game, valuation, other, before) : undefined;
      return found ? [[seq, found] as const] : [];
    }),
  );
}

/** A decision with the position that it was made in. */
export interface PlacedDecision {
  readonly decision: Decision;
  readonly state: ChartState;
  readonly move: Move;
  /** Which of the player's turns it came in, from 1. */
  readonly round: number;
}

/** The review's decisions, placed in the steps that it was made from. */
export function placeDecisions({ decisions }: Review, steps: readonly Step[]): readonly PlacedDecision[] {
  const placed: PlacedDecision[] = [];
  const turns = new Map<unknown, number>();
  for (const { input, before, emitted } of steps) {
    const decision = decisions[placed.length];
    if (input.kind === "move" && decision)
      placed.push({ decision, state: before, move: input.move, round: turns.get(decision.player) ?? 1 });
    for (const { type, player } of emitted)
      if (type === "TurnStarted") turns.set(player, (turns.get(player) ?? 0) + 1);
  }
  return placed;
}
