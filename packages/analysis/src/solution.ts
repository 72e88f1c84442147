import { chartOf } from "@dicelog/engine";
import { type Game, nearestSeats, type Options, type Unit } from "@dicelog/engine/game";
import { type Solving, valuationFor } from "./solving.js";

export interface Solution {
  readonly game: string;
  readonly options: Options;
  readonly unit: Unit;
  /** What the game is worth to the first player, of two if it may be. */
  readonly value: number;
}

export async function solutionOf(game: Game, options: Options, solving: Solving): Promise<Solution> {
  const setup = { seats: nearestSeats(game), options };
  const started = chartOf(game).start(game.initialContext(setup), []);
  const valuation = await valuationFor(game, setup, solving);
  return { game: game.name, options, unit: valuation.unit, value: valuation.value(started, 0) };
}
