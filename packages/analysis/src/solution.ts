import { chartOf } from "@dicelog/engine";
import { refuse, showValue } from "@dicelog/engine/basics";
import { checkSeats, type Game, nearestSeats, type Options, type Unit } from "@dicelog/engine/game";
import type { GoalSettings } from "./advice.js";
import { valuationFor } from "./valuation.js";
import { direction, type Outlook, outlookOf } from "./values.js";

export interface Solution {
  readonly game: string;
  readonly options: Options;
  readonly unit: Unit;
  /** What the game is worth to the first player, or with the horizon of a turn, the points that the first turn adds. */
  readonly value: number;
}

export interface FullSolution extends Solution, Outlook {
  readonly players: number;
  readonly exact: boolean;
  /** How many positions were solved. A game's own solver may count only those that begin a turn. */
  readonly states: number;
  readonly lowestWins?: true;
}

export interface SolveSettings extends GoalSettings {
  /** The default is 2, or the nearest that the game allows. */
  readonly players?: number;
}

export async function solutionOf(
  game: Game,
  options: Options,
  settings: SolveSettings,
): Promise<FullSolution> {
  const { players = nearestSeats(game), goal } = settings;
  if (!Number.isInteger(players))
    refuse("usage", `players must be a whole number, not ${showValue(players)}`);
  checkSeats(game, players);
  const setup = { seats: players, options };
  const started = chartOf(game).start(game.initialContext(setup), []);
  const valuation = await valuationFor(game, setup, settings, { goal, isFine: true });
  await valuation.prepare?.(started, settings);
  return {
    game: game.name,
    options,
    players,
    unit: valuation.unit,
    value: valuation.value(started, valuation.horizon === "turn" ? game.standing(started.context).seat : 0),
    ...outlookOf(valuation),
    exact: valuation.isExact?.(started.context, started) ?? true,
    states: valuation.statesBehind?.(started) ?? 0,
    ...direction(valuation),
  };
}
