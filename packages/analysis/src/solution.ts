import type { Game, Options, Result, Unit, Valuation } from "@dicelog/engine";
import { fastestChart } from "@dicelog/engine";
import { map } from "fp-ts/lib/Either.js";
import type { TableStore } from "./solving.js";
import { valuationFor } from "./solving.js";

export interface Solution {
  readonly game: string;
  readonly options: Options;
  readonly unit: Unit;
  /** What the game is worth to the first of two players. */
  readonly value: number;
}

export async function solutionOf(
  game: Game,
  options: Options,
  tables: TableStore,
): Promise<Result<Solution>> {
  const setup = { seats: 2, options };
  const chart = fastestChart(game);
  const ready = chart.initial(game.opening(setup));
  const started = chart.step(ready, { type: "start" }, []) ?? ready;
  const solution = (valuation: Valuation): Solution => ({
    game: game.name,
    options,
    unit: valuation.unit,
    value: valuation.value(started, 0),
  });
  return map(solution)(await valuationFor(game, setup, tables));
}
