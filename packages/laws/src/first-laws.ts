// The laws that the others take for granted. Where one is broken, they would only repeat its cause.

import { distinct, isRefusal } from "@dicelog/engine/basics";
import { type Game, nearestSeats } from "@dicelog/engine/game";
import { whyEndless } from "@dicelog/solver/chart";
import type { Law } from "./law.js";

export const NO_FAULT: Law = {
  name: "the game takes all that it offers, without a fault",
  check({ fault }) {
    if (fault !== undefined) throw new Error(fault);
  },
};

const ENDS = "the game can come to an end";

export const FIRST_LAWS: readonly string[] = [NO_FAULT.name, ENDS];

export function isFault(error: unknown): boolean {
  return isRefusal(error) && error.problem.blames === "game";
}

/** This law is about the game and no one playthrough, so it is tried once. */
export function endingLaw(game: Game): Law {
  let reasons: readonly string[] | undefined;
  return {
    name: ENDS,
    check() {
      reasons ??= distinct([nearestSeats(game, 1), nearestSeats(game)]).flatMap(
        (seats) => whyEndless(game, seats) ?? [],
      );
      if (reasons[0]) throw new Error(reasons[0]);
    },
  };
}
