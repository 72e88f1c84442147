import { refuse, showValue } from "@dicelog/engine/basics";
import {
  checkSeats,
  direction,
  type Game,
  nearestSeats,
  type Options,
  type Setup,
  type Unit,
} from "@dicelog/engine/game";
import type { Trials } from "./chart/learned/trials.js";
import type { GoalSettings } from "./goals.js";
import { trialsFor } from "./learned-values.js";
import { mixesFor } from "./mixes.js";
import { openingOf } from "./recipes.js";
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
  /** Present in a game with secrets: the most that a best response to the equilibrium gains. */
  readonly exploitability?: number;
  /** Present where the game was learned. `value` is then what the player was measured to achieve. */
  readonly learning?: Trials & { readonly effort: number; readonly games: number };
}

export interface SolveSettings extends GoalSettings {
  /** The default is 2, or the nearest that the game allows. */
  readonly players?: number;
}

async function equilibriumOf(game: Game, setup: Setup, settings: SolveSettings): Promise<Solution> {
  const { goal = "win" } = settings;
  const mixes =
    goal === "win"
      ? await mixesFor(game, setup, settings)
      : `the goal ${goal} would need a player who sees them`;
  if (typeof mixes === "string") refuse("unsupported", `${game.name} has secrets, and ${mixes}`);
  const { value, exploitability, states } = mixes;
  const { seats: players, options } = setup;
  return {
    game: game.name,
    options,
    players,
    unit: "win-chance",
    value,
    exploitability,
    horizon: "game",
    method: "solved",
    exact: false,
    states,
  };
}

export async function solutionOf(game: Game, options: Options, settings: SolveSettings): Promise<Solution> {
  const { players = nearestSeats(game), goal } = settings;
  if (!Number.isInteger(players))
    refuse("usage", `players must be a whole number, not ${showValue(players)}`);
  checkSeats(game, players);
  const setup = { seats: players, options };
  if (game.secrets) return equilibriumOf(game, setup, settings);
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
