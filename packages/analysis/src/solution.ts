import { chartOf, type Game, type Options, type Result, type Unit, type Valuation } from "@dicelog/engine";
import { map } from "fp-ts/lib/Either.js";
import { type Solving, valuationFor } from "./solving.js";

export interface Solution {
  readonly game: string;
  readonly options: Options;
  readonly unit: Unit;
  /** What the game is worth to the first of two players. */
  readonly value: number;
}

export async function solutionOf(game: Game, options: Options, solving: Solving): Promise<Result<Solution>> {
  const setup = { seats: 2, options };
  const started = chartOf(game).start(game.initialContext(setup), []);
  const solution = (valuation: Valuation): Solution => ({
    game: game.name,
    options,
    unit: valuation.unit,
    value: valuation.value(started, 0),
  });
  return map(solution)(await valuationFor(game, setup, solving));
}
