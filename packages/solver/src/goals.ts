// Which goal judges a game. Every host asks here.

import type { Game, Goal } from "@dicelog/engine/game";
import type { Solving } from "./cache/tables.js";
import type { WholeGoal } from "./values.js";

export interface GoalSettings extends Solving {
  /** The default is points where a game is solved for them, or is played alone, and otherwise winning. */
  readonly goal?: Goal;
}

/** The goal that a game's own solver has, with points before winning. For any other game, points alone and winning in company. */
export function defaultGoalOf({ solvers }: Game, seats: number): WholeGoal {
  return solvers.points || (!solvers.win && seats === 1) ? "points" : "win";
}

/** Whether playing to win and playing for points can differ, which takes a rival. */
export function hasBothGoals({ solvers }: Game, seats: number): boolean {
  return seats > 1 && solvers.points !== undefined && solvers.win !== undefined;
}

/** The goal of the coach and of the whole app: winning wherever there is a rival. Nothing stands for the default. */
export function coachsGoalOf(game: Game, seats: number): Goal | undefined {
  return hasBothGoals(game, seats) ? "win" : undefined;
}
