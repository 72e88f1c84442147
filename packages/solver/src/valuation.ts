// The one way to a game's values: by its own solver, from its chart, or for one turn.
import { getOrCreate, problemIn, refuse, showValue } from "@dicelog/engine/basics";
import { catalogued, type Explainer, type Game, type Goal, type Setup } from "@dicelog/engine/game";
import { opener, type Recipe, type Solving } from "./cache/tables.js";
import { defaultGoalOf } from "./goals.js";
import { ownRecipe, recipeOf } from "./own-solver.js";
import type { Valuation } from "./values.js";

const chartSolvers = (): Promise<typeof import("./chart/index.js")> => import("./chart/index.js");

/** Gives a function that makes one thing for each game, set-up and purpose. */
function oncePerSetup<Made>(): (game: Game, setup: Setup, purpose: unknown, make: () => Made) => Made {
  const made = new WeakMap<Game, Map<string, Made>>();
  return (game, { seats, options }, purpose, make) =>
    getOrCreate(
      getOrCreate(made, game, () => new Map<string, Made>()),
      JSON.stringify([seats, options, purpose]),
      make,
    );
}

const wholeGames = oncePerSetup<{ readonly recipe: Promise<Recipe<Valuation>>; refusal?: string }>();
const turns = oncePerSetup<Valuation>();
const explainers = oncePerSetup<Promise<Recipe<Explainer>>>();
const openValuation = opener<Valuation>();
const openExplainer = opener<Explainer>();

/** A built-in game's rules never change, but the way that its positions are laid out may. */
async function codeHashOf(game: Game): Promise<string | undefined> {
  return game.isBuiltIn ? (await chartSolvers()).layoutHashOf(game) : catalogued(game).codeHash?.();
}

async function recipeFor(game: Game, setup: Setup, goal: "points" | "win"): Promise<Recipe<Valuation>> {
  const own = game.solvers[goal];
  if (own) return ownRecipe(game, setup, await own(setup));
  const solver = (await chartSolvers()).chartSolver(game, setup, goal);
  return { solver, codeHash: solver.isQuick ? undefined : await codeHashOf(game) };
}

/** Gives the reason, where the game cannot be solved to its end. */
async function toEndOfGame(
  game: Game,
  setup: Setup,
  solving: Solving,
  goal: "points" | "win",
): Promise<Valuation | string> {
  const known = wholeGames(game, setup, goal, () => ({ recipe: recipeFor(game, setup, goal) }));
  try {
    return known.refusal ?? (await openValuation(await known.recipe, solving));
  } catch (error) {
    const { kind, code, message } = problemIn(error);
    // What cannot be read cannot be planned for a turn either.
    if (kind !== "unsupported" || code === "unreadable") throw error;
    known.refusal = message;
    return message;
  }
}

async function toEndOfTurn(game: Game, setup: Setup, isFine: boolean, reason?: string): Promise<Valuation> {
  const { turnValuation, FOR_A_HINT, FOR_A_SOLUTION } = await chartSolvers();
  return turns(game, setup, [isFine, reason], () =>
    turnValuation(game, setup, isFine ? FOR_A_SOLUTION : FOR_A_HINT, reason),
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
): Promise<Valuation> {
  const tried = goal ?? preferred ?? defaultGoalOf(game, setup.seats);
  if (tried === "turn") return toEndOfTurn(game, setup, isFine);
  if (tried !== "points" && tried !== "win")
    refuse("usage", `the goal must be win, points or turn, not ${showValue(goal)}`);
  const whole = await toEndOfGame(game, setup, solving, tried);
  if (typeof whole !== "string") return whole;
  if (goal === undefined) return toEndOfTurn(game, setup, isFine, whole);
  if (game.solvers[tried]) refuse("unsupported", whole);
  const remedy = whole.includes("too big")
    ? "Smaller options or a key may help, and the goal turn looks less far"
    : "Try the goal turn";
  return refuse("unsupported", `${game.name} cannot be solved for the goal ${goal}: ${whole}. ${remedy}`);
}

/** For work that can go on without the solver. */
export function unlessUnreadable(valuation: Promise<Valuation>): Promise<Valuation | undefined> {
  return valuation.catch((error) => {
    if (problemIn(error).code === "unreadable") return undefined;
    throw error;
  });
}

/** Gives nothing for a game that has no reasons of its own to give. */
export async function explainerFor(
  game: Game,
  setup: Setup,
  solving: Solving,
): Promise<Explainer | undefined> {
  const { why } = game.solvers;
  if (!why) return undefined;
  return openExplainer(
    await explainers(game, setup, "why", async () => recipeOf(game, await why(setup))),
    solving,
  );
}
