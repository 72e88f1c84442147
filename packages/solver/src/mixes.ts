// The way to the equilibrium of a game with secrets.
import { itemAt, problemIn } from "@dicelog/engine/basics";
import type { Game, Setup, Strategy } from "@dicelog/engine/game";
import { opener, type Recipe, type Solving } from "./cache/tables.js";
import type { Mixes } from "./chart/equilibrium/equilibrium.js";
import { chartSolvers, codeHashOf, oncePerSetup, openingOf } from "./recipes.js";

const recipes = oncePerSetup<Promise<Recipe<Mixes>>>();
const open = opener<Mixes>();

/** Gives the reason, where none can be found. */
export async function mixesFor(game: Game, setup: Setup, solving: Solving): Promise<Mixes | string> {
  if (setup.seats !== 2) return `an equilibrium is found only for two players, not ${setup.seats}`;
  const recipe = await recipes(game, setup, "mixes", async () => ({
    solver: (await chartSolvers()).equilibriumSolver(game, setup, openingOf(game, setup)),
    codeHash: await codeHashOf(game),
  }));
  return open(recipe, solving).catch((error) => {
    const { kind, message } = problemIn(error);
    if (kind === "unsupported") return message;
    throw error;
  });
}

export function mixingBy(mixes: Mixes): Strategy {
  return {
    choose(_, legalMoves, state, chance = () => 0) {
      let left = chance();
      const place = (state ? mixes.at(state) : []).findIndex(({ share }) => {
        left -= share;
        return left < 0;
      });
      return itemAt(legalMoves(), Math.max(0, place));
    },
  };
}
