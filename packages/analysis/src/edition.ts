import type { Result } from "@dicelog/engine/basics";
import type { Move, Setup, Solver } from "@dicelog/engine/game";
import { map } from "fp-ts/lib/Either.js";
import type { CatalogGame } from "./catalog.js";

type Maker<Opened> = (setup: Setup) => Promise<Result<Solver<unknown, Move, Opened>>>;

function stamped<Opened>(
  solver: Solver<unknown, Move, Opened>,
  edition: string,
): Solver<unknown, Move, Opened> {
  return {
    name: solver.name,
    rules: `${edition} ${solver.rules}`,
    needs: solver.needs && stamped(solver.needs, edition),
    solve: (progress, needed) => solver.solve(progress, needed),
    open: (table, needed) => solver.open(table, needed),
  };
}

/**
 * A designer who edits a rule may forget a solver's `rules`, so a plugin's tables are also stored under a text that changes
 * with its files. A house rule's solvers are dicelog's own, and already name all that they depend on.
 */
export function inEdition(game: CatalogGame, editionOf: () => Promise<string>): CatalogGame {
  function stamping<Opened>(make: Maker<Opened> | undefined): Maker<Opened> | undefined {
    return (
      make &&
      (async (setup) => {
        const edition = await editionOf();
        return map((solver: Solver<unknown, Move, Opened>) => stamped(solver, edition))(await make(setup));
      })
    );
  }
  const { points, win, why } = game.solvers;
  return game.lineage
    ? { ...game, edition: editionOf }
    : {
        ...game,
        edition: editionOf,
        solvers: { points: stamping(points), win: stamping(win), why: stamping(why) },
      };
}
