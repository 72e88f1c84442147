// What every recipe for a table needs.
import { Match } from "@dicelog/engine";
import { getOrCreate, range } from "@dicelog/engine/basics";
import { type ChartState, catalogued, type Game, headerFor, type Setup } from "@dicelog/engine/game";

export const chartSolvers = (): Promise<typeof import("./chart/index.js")> => import("./chart/index.js");

/** Gives a function that makes one thing for each game, set-up and purpose. */
export function oncePerSetup<Made>(): (game: Game, setup: Setup, purpose: unknown, make: () => Made) => Made {
  const made = new WeakMap<Game, Map<string, Made>>();
  return (game, { seats, options }, purpose, make) =>
    getOrCreate(
      getOrCreate(made, game, () => new Map<string, Made>()),
      JSON.stringify([seats, options, purpose]),
      make,
    );
}

/** Starting a match audits the opening, as play would. */
export function openingOf(game: Game, { seats, options }: Setup): ChartState {
  const players = range(seats).map((seat) => ({ name: `P${seat + 1}` }));
  return Match.start(game, headerFor(game, options, players, { source: "script" })).state;
}

/** A built-in game's rules never change, but the way that its positions are laid out may. */
export async function codeHashOf(game: Game): Promise<string | undefined> {
  return game.isBuiltIn ? (await chartSolvers()).layoutHashOf(game) : catalogued(game).codeHash?.();
}
