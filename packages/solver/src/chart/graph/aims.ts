// What a graph is solved for. More is always better in one, so a score of which less is better is turned round.
import { type ChartState, type Game, scoringOf, signOf } from "@dicelog/engine/game";
import type { Stepper } from "../positions/stepper.js";
import { CHANCE, MAX, MIN, type Role } from "./graph.js";

/** A way for planning to stop. Steps that stop alike share a node. */
export interface Exit {
  readonly score: number;
  /** Present if the game has ended, and the aim cares who won. */
  readonly winners?: readonly number[];
}

export interface Aim {
  /** How the step just taken leaves what is planned, if it does. */
  exitAfter(stepper: Stepper, next: ChartState): Exit | undefined;
  /** A step is worth what it adds to this. */
  score(state: ChartState): number;
  /** How a position that awaits a move takes its value from them. */
  roleOf(state: ChartState): Role;
  /** Whether no other move can be better than one that ends the game so. It is then followed alone, which makes Pig finite. */
  isUnbeatable?(winners: readonly number[], mover: number): boolean;
}

const PLAIN_EXIT: Exit = { score: 0 };

function winsAlone(winners: readonly number[], mover: number): boolean {
  return winners.length === 1 && winners[0] === mover;
}

/** The value is the first seat's share of the win. */
export function aimToWin(game: Game, isUnbeatable = winsAlone): Aim {
  return {
    exitAfter: ({ winners }) => winners && { score: 0, winners },
    score: () => 0,
    roleOf: ({ context }) => (game.standing(context).seat === 0 ? MAX : MIN),
    isUnbeatable,
  };
}

/** Another player who decides meanwhile is taken to pick any move. */
export function aimForPoints(game: Game, seat: number, horizon: "game" | "turn"): Aim {
  return {
    exitAfter: ({ passesTurn }, { awaits }) =>
      awaits === "nothing" || (passesTurn && horizon === "turn") ? PLAIN_EXIT : undefined,
    score: ({ context }) => {
      const { scores } = game.standing(context);
      return signOf(scoringOf(game, scores.length)) * (scores[seat] ?? 0);
    },
    roleOf: ({ context }) => (game.standing(context).seat === seat ? MAX : CHANCE),
  };
}
