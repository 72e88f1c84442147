// What a graph is solved for. More is always better in one, so a score of which less is better is turned round.
import type { ChartState, Game } from "@dicelog/engine/game";
import { signOf } from "../values.js";
import type { Stepper } from "./stepper.js";

/** A position that has not been looked into, or whose value was given. */
export const LEAF = 0;
export const CHANCE = 1;
export const MOST = 2;
export const LEAST = 3;

export interface Aim {
  /** Whether values are shares of a win, from 0 to 1. */
  readonly isShare: boolean;
  readonly hasRival: boolean;
  /** What the step just taken pays, if there is nothing to plan after it. */
  payoff(stepper: Stepper, next: ChartState): number | undefined;
  /** A step is worth what it adds to this. */
  score(state: ChartState): number;
  /** How a position that awaits a move takes its value from them. */
  roleOf(state: ChartState): typeof CHANCE | typeof MOST | typeof LEAST;
}

/** Two players of whom neither wins have tied. */
export function shareOf(winners: readonly number[], seat: number, seats: number): number {
  if (winners.length === 0) return seats > 1 ? 1 / seats : 0;
  return Number(winners.includes(seat)) / winners.length;
}

export function aimToWin(game: Game, seats: number): Aim {
  return {
    isShare: true,
    hasRival: seats > 1,
    payoff: ({ winners = [] }, { awaits }) => (awaits === "nothing" ? shareOf(winners, 0, seats) : undefined),
    score: () => 0,
    roleOf: ({ context }) => (game.standing(context).seat === 0 ? MOST : LEAST),
  };
}

/** Another player who decides meanwhile is taken to pick any move. */
export function aimForPoints(game: Game, seat: number, horizon: "game" | "turn"): Aim {
  const sign = signOf(game);
  return {
    isShare: false,
    hasRival: false,
    payoff: ({ passesTurn }, { awaits }) =>
      awaits === "nothing" || (passesTurn && horizon === "turn") ? 0 : undefined,
    score: ({ context }) => sign * (game.standing(context).scores[seat] ?? 0),
    roleOf: ({ context }) => (game.standing(context).seat === seat ? MOST : CHANCE),
  };
}
