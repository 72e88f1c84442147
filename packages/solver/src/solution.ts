import { Match } from "@dicelog/engine";
import { range, refuse, showValue } from "@dicelog/engine/basics";
import {
  type ChartState,
  checkSeats,
  direction,
  type Game,
  headerFor,
  nearestSeats,
  type Options,
  type Setup,
  type Unit,
} from "@dicelog/engine/game";
import type { Trials } from "./chart/learned/trials.js";
import type { GoalSettings } from "./goals.js";
import { trialsFor } from "./learned-values.js";
import { valuationFor } from "./valuation.js";
import { type Outlook, outlookOf } from "./values.js";

export interface Solution extends Outlook {
  readonly game: string;
  readonly options: Options;
  readonly unit: Unit;
  /** What the game is worth to the first player, or with the horizon of a turn, the points that the first turn adds. */
  readonly value: number;
  readonly players: number;
  readonly exact: boolean;
  /** How many positions were solved. A game's own solver may count only those that begin a turn. */
  readonly states: number;
  /** Present if all the players win or lose together, so that `value` is their joint chance. */
  readonly together?: true;
  readonly lowestWins?: true;
  /** Present where the game was learned. `value` is then what the player was measured to achieve. */
  readonly learning?: Trials & { readonly effort: number; readonly games: number };
}

export interface SolveSettings extends GoalSettings {
  /** The default is 2, or the nearest that the game allows. */
  readonly players?: number;
}

/** Starting a match audits the opening, as play would. */
export function openingOf(game: Game, { seats, options }: Setup): ChartState {
  const players = range(seats).map((seat) => ({ name: `P${seat + 1}` }));
  return Match.start(game, headerFor(game, options, players, { source: "script" })).state;
}

export async function solutionOf(game: Game, options: Options, settings: SolveSettings): Promise<Solution> {
  const { players = nearestSeats(game), goal } = settings;
  if (!Number.isInteger(players))
    refuse("usage", `players must be a whole number, not ${showValue(players)}`);
  checkSeats(game, players);
  const setup = { seats: players, options };
  const started = openingOf(game, setup);
  const valuation = await valuationFor(game, setup, settings, { goal, isFine: true });
  await valuation.prepare?.(started, settings);
  const { gamesLearnedFrom: games, unit } = valuation;
  const learning = games !== undefined && {
    effort: settings.effort ?? 1,
    games,
    ...(await trialsFor(game, setup, unit === "points" ? "points" : "win", settings)),
  };
  const seat = valuation.horizon === "turn" ? game.standing(started.context).seat : 0;
  return {
    game: game.name,
    options,
    players,
    unit,
    value: (learning ? learning.own?.mean : undefined) ?? valuation.value(started, seat),
    ...outlookOf(valuation),
    exact: valuation.isExact(started),
    states: valuation.statesBehind(started),
    ...(players > 1 && valuation.contest === "together" && { together: true }),
    ...direction(valuation),
    ...(learning && { learning }),
  };
}
