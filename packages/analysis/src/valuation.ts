import { attemptAsync, problemIn, type Result, refuse, remembered, showValue } from "@dicelog/engine/basics";
import type { Explainer, Game, Goal, Move, Setup, Solver, Valuation } from "@dicelog/engine/game";
import { map } from "fp-ts/lib/Either.js";
import { catalogued } from "./catalog.js";
import { defaultGoalOf } from "./goals.js";
import { opener, type Solving } from "./solving.js";
import { type Appraiser, direction } from "./values.js";

const openAppraiser = opener<Appraiser>();
const openExplainer = opener<Explainer>();
const chartSolvers = (): Promise<typeof import("./solver/index.js")> => import("./solver/index.js");

/** A valuation may be an instance of a class, so its members are bound. */
function appraiserOf(game: Game, valuation: Valuation, states: number): Appraiser {
  return {
    unit: valuation.unit,
    ...(valuation.unit === "points" && direction(game)),
    value: valuation.value.bind(valuation),
    moveValue: valuation.moveValue.bind(valuation),
    bestMove: valuation.bestMove?.bind(valuation),
    tieBreak: valuation.tieBreak?.bind(valuation),
    isExact: valuation.isExact?.bind(valuation),
    kindOfMistake: valuation.kindOfMistake?.bind(valuation),
    statesBehind: () => states,
  };
}

function ownSolver(game: Game, made: Result<Solver>): Result<Solver<unknown, Move, Appraiser>> {
  return map((solver: Solver) => ({
    name: solver.name,
    rules: solver.rules,
    needs: solver.needs,
    solve: solver.solve.bind(solver),
    open: (table: Float64Array, needed?: Float64Array) =>
      appraiserOf(game, solver.open(table, needed), table.length),
  }))(made);
}

/** To the end of the game, or not at all. */
function wholeGame(game: Game, setup: Setup, solving: Solving, goal: "points" | "win"): Promise<Appraiser> {
  const purpose = [goal, setup.seats, setup.options];
  const own = game.solvers[goal];
  if (own) return openAppraiser(game, purpose, solving, async () => ownSolver(game, await own(setup)));
  return openAppraiser(game, purpose, solving, () =>
    attemptAsync(async () => (await chartSolvers()).chartSolver(catalogued(game), setup, goal)),
  );
}

const turns = new WeakMap<Game, Map<string, Appraiser>>();
const refusals = new WeakMap<Game, Map<string, string>>();

async function toEndOfTurn(game: Game, setup: Setup, isFine: boolean, reason?: string): Promise<Appraiser> {
  const { turnAppraiser, FOR_A_HINT, FOR_A_SOLUTION } = await chartSolvers();
  return remembered(
    remembered(turns, game, () => new Map<string, Appraiser>()),
    JSON.stringify([setup.seats, setup.options, isFine, reason]),
    () => turnAppraiser(game, isFine ? FOR_A_SOLUTION : FOR_A_HINT, reason),
  );
}

export interface Wish {
  /** A goal that is asked for is met or refused. */
  readonly goal?: Goal;
  /** Otherwise this one or the game's default is tried, and the turn stands in for it if need be. */
  readonly preferred?: Goal;
  /** Whether a turn with no bound is to be valued to a hundredth of a point, and not to a point. */
  readonly isFine?: boolean;
}

export async function valuationFor(
  game: Game,
  setup: Setup,
  solving: Solving,
  { goal, preferred, isFine = false }: Wish = {},
): Promise<Appraiser> {
  const tried = goal ?? preferred ?? defaultGoalOf(game, setup.seats);
  if (tried === "turn") return toEndOfTurn(game, setup, isFine);
  if (tried !== "points" && tried !== "win")
    refuse("usage", `the goal must be win, points or turn, not ${showValue(goal)}`);
  const refused = remembered(refusals, game, () => new Map<string, string>());
  const purpose = JSON.stringify([tried, setup.seats, setup.options]);
  let reason = refused.get(purpose);
  try {
    if (reason === undefined) return await wholeGame(game, setup, solving, tried);
  } catch (error) {
    const { kind, message } = problemIn(error);
    if (kind !== "unsupported") throw error;
    reason = message;
    refused.set(purpose, reason);
  }
  if (goal === undefined) return toEndOfTurn(game, setup, isFine, reason);
  if (game.solvers[tried]) refuse("unsupported", reason);
  const remedy = reason.includes("too big")
    ? "Smaller options or a key may help, and the goal turn looks less far"
    : "Try the goal turn";
  return refuse("unsupported", `${game.name} cannot be solved for the goal ${goal}: ${reason}. ${remedy}`);
}

/** Nothing, for a game that gives no reasons of its own. */
export async function explainerFor(
  game: Game,
  setup: Setup,
  solving: Solving,
): Promise<Explainer | undefined> {
  const { why } = game.solvers;
  return why && openExplainer(game, [setup.seats, setup.options], solving, () => why(setup));
}
