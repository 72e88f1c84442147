import { chartOf } from "@dicelog/engine";
import type { Game, Options, Unit } from "@dicelog/engine/game";
import { type Solving, valuationFor } from "./solving.js";

export interface Solution {
  readonly game: string;
  readonly options: Options;
  readonly unit: Unit;
  /** What the game is worth to the first of two players. */
  readonly value: number;
}

export async function solutionOf(game: Game, options: Options, solving: Solving): Promise<Solution> {
  const setup = { seats: 2, options };
  const started = chartOf(game).start(game.initialContext(setup), []);
  const valuation = await valuationFor(game, setup, solving);
  return { game: game.name, options, unit: valuation.unit, value: valuation.value(started, 0) };
}
