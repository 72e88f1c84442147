// What every recipe for a table needs.
import { getOrCreate } from "@dicelog/engine/basics";
import { catalogued, type Game, type Setup } from "@dicelog/engine/game";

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

/** A built-in game's rules never change, but the way that its positions are laid out may. */
export async function codeHashOf(game: Game): Promise<string | undefined> {
  return game.isBuiltIn ? (await chartSolvers()).layoutHashOf(game) : catalogued(game).codeHash?.();
}
