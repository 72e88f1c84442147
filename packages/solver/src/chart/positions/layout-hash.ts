import { type Game, nearestSeats, parseOptions } from "@dicelog/engine/game";
import { Fingerprint } from "./fingerprint.js";
import { Stepper } from "./stepper.js";

const STEPS = 300;

/** A hash of the positions of some fixed games. It changes if a new version names or keys them differently. */
export function layoutHashOf(game: Game): string {
  const stepper = new Stepper(game, { seats: nearestSeats(game), options: parseOptions(game, {}) });
  const hash = new Fingerprint();
  for (let state = stepper.start(); stepper.steps < STEPS; ) {
    state = state.awaits === "nothing" ? stepper.start() : stepper.step(state, stepper.anyInput(state));
    hash.add(stepper.printOf(state).low);
  }
  return `${hash}`;
}
