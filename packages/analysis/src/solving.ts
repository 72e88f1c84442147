import type { Game, Result, Setup, Solver, Valuation } from "@dicelog/engine";
import { fail } from "@dicelog/engine";
import { isLeft, right } from "fp-ts/lib/Either.js";

/** Fetches a solver's table, from a cache or by solving. */
export type TableStore = (solver: Solver) => Promise<Float64Array>;

export function remembering(store: TableStore): TableStore {
  const tables = new Map<string, Promise<Float64Array>>();
  return (solver) => {
    const table = tables.get(solver.rules) ?? store(solver);
    tables.set(solver.rules, table);
    return table;
  };
}

export async function valuationFor(game: Game, setup: Setup, tables: TableStore): Promise<Result<Valuation>> {
  if (!game.solver) return fail("unsupported", `${game.name} has no solver`);
  const solver = await game.solver(setup);
  return isLeft(solver) ? solver : right(solver.right.open(await tables(solver.right)));
}
