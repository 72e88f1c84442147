// The laws that the others take for granted. Where one is broken, they would only repeat its cause.
import { chartOf, diceStream, drawFaces } from "@dicelog/engine";
import { counted, distinct, groupDigits, isRefusal, itemAt, range } from "@dicelog/engine/basics";
import {
  type Below,
  type ChartState,
  diceWantedIn,
  type Game,
  type Move,
  nearestSeats,
  parseOptions,
  type Throw,
} from "@dicelog/engine/game";
import { diceStyle, moveStyle } from "./generate.js";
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

/** Many short tries, in different styles, and then a few long ones. */
const TRIES = [...range(24).map(() => 1500), 20_000, 20_000];

function endsWithin(steps: number, game: Game, seats: number, below: Below): boolean {
  const chart = chartOf(game);
  const [throwDice, choose] = [diceStyle(below), moveStyle(game, below)];
  let state: ChartState | undefined = chart.start(
    game.initialContext({ seats, options: parseOptions(game, {}) }),
    [],
  );
  for (let step = 0; state && state.awaits !== "nothing" && step < steps; step++) {
    const event: Throw | Move =
      state.awaits === "dice"
        ? { type: "dice", faces: throwDice(diceWantedIn(game.standing(state.context))) }
        : choose(state);
    state = chart.step(state, event, []);
  }
  return state?.awaits === "nothing";
}

function canEnd(game: Game, seats: number): boolean {
  return TRIES.some((steps, attempt) => {
    const stream = diceStream(`${attempt}`);
    return endsWithin(steps, game, seats, (bound) => itemAt(drawFaces(stream, [bound]), 0) - 1);
  });
}

/** It is about the game and no one playthrough, so it is tried once. */
export function endingLaw(game: Game): Law {
  let endless: readonly number[] | undefined;
  return {
    name: ENDS,
    check() {
      endless ??= distinct([nearestSeats(game, 1), nearestSeats(game)]).filter(
        (seats) => !canEnd(game, seats),
      );
      const [seats] = endless;
      if (seats !== undefined)
        throw new Error(
          `with ${counted(seats, "player")} and its usual options, none of ${TRIES.length} games had ended after up to ${groupDigits(Math.max(...TRIES))} throws and moves. Can its chart reach a final state?`,
        );
    },
  };
}
