import type { Game } from "../game/game.js";
import type { Step } from "../game/step.js";

export interface PlayedTurn {
  readonly seat: number;
  /** Which of the player's turns it is, from 1. */
  readonly round: number;
  readonly steps: Step[];
}

/** The last is the one under way, and may have no steps yet. */
export function turnsIn(game: Game, steps: readonly Step[]): readonly PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  const rounds = new Map<number, number>();
  for (const step of steps) {
    turns.at(-1)?.steps.push(step);
    if (step.emitted.at(-1)?.type !== "TurnStarted") continue;
    const { seat } = game.standing(step.after.context);
    const round = (rounds.get(seat) ?? 0) + 1;
    rounds.set(seat, round);
    turns.push({ seat, round, steps: [] });
  }
  return turns;
}
