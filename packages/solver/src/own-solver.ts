// A game's own solver, as a recipe for a valuation.
import { attempt, orRefuse, type Result, showValue } from "@dicelog/engine/basics";
import {
  blame,
  catalogued,
  type Game,
  hasOwnRules,
  type Move,
  type Setup,
  type Solver,
  type SolverValues,
  scoringOf,
  watched,
} from "@dicelog/engine/game";
import { getOrElse } from "fp-ts/lib/Either.js";
import type { Recipe } from "./cache/tables.js";
import type { Valuation } from "./values.js";

/** Sweeps may leave a chance this far outside 0 to 1. */
const ROUNDING = 1e-7;

/** A designer who edits a rule may forget the solver's `rules`, so a plugin's table is also named after its code. */
export async function recipeOf<Opened>(
  game: Game,
  made: Result<Solver<unknown, Move, Opened>>,
): Promise<Recipe<Opened>> {
  const { codeHash } = catalogued(game);
  return { solver: orRefuse(made), codeHash: codeHash && hasOwnRules(game) ? await codeHash() : "" };
}

/** A valuation may be an instance of a class, so its members are called on it. */
function completed(
  game: Game,
  { seats }: Setup,
  given: SolverValues,
  states: number,
  isShownExact: () => boolean,
): Valuation {
  const { unit } = given;
  if (unit !== "points" && unit !== "win-chance")
    blame(game, `its solver's unit must be points or win-chance, not ${showValue(unit)}`);
  function checked(value: number, move?: Move): number {
    const isChance = value > -ROUNDING && value < 1 + ROUNDING;
    if (Number.isFinite(value) && (unit === "points" || isChance)) return value;
    const subject = move
      ? `moveValue gave ${showValue(value)} for ${game.notation.format(move)}`
      : `value gave ${showValue(value)}`;
    return blame(
      game,
      `its solver's ${subject}, which is not ${unit === "points" ? "a number of points" : "a chance"}`,
    );
  }
  return {
    unit,
    horizon: "game",
    method: "solved",
    ...(unit === "points" && scoringOf(game, seats)),
    value: (state, seat) => checked(given.value(state, seat)),
    moveValue: (context, move, state) => checked(given.moveValue(context, move, state), move),
    bestMove: given.bestMove?.bind(given),
    tieBreak: given.tieBreak?.bind(given),
    kindOfMistake: given.kindOfMistake?.bind(given),
    isExact: (state) => (given.isExact ? given.isExact(state.context, state) === true : isShownExact()),
    admitsEstimate: (state) => given.isExact?.(state.context, state) === false,
    statesBehind: () => states,
  };
}

/** A solver that does not say whether it is exact is taken to be so only if that can be checked in every position. */
export async function ownRecipe(game: Game, setup: Setup, made: Result<Solver>): Promise<Recipe<Valuation>> {
  const { solver, codeHash } = await recipeOf(game, made);
  const checker = hasOwnRules(game) ? await import("./chart/index.js") : undefined;
  function open(table: Float64Array, needed?: Float64Array): Valuation {
    let isExact: boolean | undefined;
    const check = (): boolean =>
      watched(
        game,
        "its solver",
        false,
        () => checker?.holdsEverywhere(new checker.Stepper(game, setup), valuation) ?? false,
      );
    const valuation = completed(game, setup, solver.open(table, needed), table.length, () => {
      isExact ??= getOrElse(() => false)(attempt(check));
      return isExact;
    });
    return valuation;
  }
  const { name, rules, needs } = solver;
  return { solver: { name, rules, needs, solve: solver.solve.bind(solver), open }, codeHash };
}
