// Which goal judges a game. Every host asks here.

import type { Game, Goal } from "@dicelog/engine/game";

/** Points where a game is solved for them, and otherwise winning. */
export function defaultGoalOf({ solvers }: Game): Goal | undefined {
  return solvers.points ? "points" : solvers.win && "win";
}

/** Whether playing to win and playing for points can differ, which takes a rival. */
export function hasBothGoals({ solvers }: Game, seats: number): boolean {
  return seats > 1 && solvers.points !== undefined && solvers.win !== undefined;
}

/** The goal of the coach and of the whole app: winning wherever there is a rival. Nothing stands for the default. */
export function coachsGoalOf(game: Game, seats: number): Goal | undefined {
  return hasBothGoals(game, seats) ? "win" : undefined;
}
