// The one way to a game's values: by its own solver, solved or learned from its chart, or for one turn.
import { distinct, problemIn, refuse, showValue } from "@dicelog/engine/basics";
import type { Explainer, Game, Goal, Setup } from "@dicelog/engine/game";
import { opener, type Recipe, type Solving } from "./cache/tables.js";
import { defaultGoalOf } from "./goals.js";
import { learnedValuationFor } from "./learned-values.js";
import { ownRecipe, recipeOf } from "./own-solver.js";
import { chartSolvers, codeHashOf, oncePerSetup } from "./recipes.js";
import type { Unsolved, Valuation, WholeGoal } from "./values.js";

const wholeGames = oncePerSetup<{ readonly recipe: Promise<Recipe<Valuation>>; unsolved?: Unsolved }>();
const turns = oncePerSetup<Valuation>();
const explainers = oncePerSetup<Promise<Recipe<Explainer>>>();
const openValuation = opener<Valuation>();
const openExplainer = opener<Explainer>();

function checkIsOpen({ name, secrets }: Game): void {
  if (secrets)
    refuse("unsupported", `${name} has secrets, which its positions' values would give away`, {
      code: "unreadable",
    });
}

async function recipeFor(game: Game, setup: Setup, goal: WholeGoal): Promise<Recipe<Valuation>> {
  const own = game.solvers[goal];
  if (own) return ownRecipe(game, setup, await own(setup));
  const solver = (await chartSolvers()).chartSolver(game, setup, goal);
  return { solver, codeHash: solver.isQuick ? undefined : await codeHashOf(game) };
}

async function orUnsolved(valuation: Promise<Valuation>): Promise<Valuation | Unsolved> {
  try {
    return await valuation;
  } catch (error) {
    const { kind, code, message } = problemIn(error);
    // What cannot be read cannot be valued in any other way either.
    if (kind !== "unsupported" || code === "unreadable") throw error;
    return { refusal: message, hasNoValue: code === "valueless" };
  }
}

/** Gives the reason, where the game cannot be solved to its end. */
export async function solvedValuationFor(
  game: Game,
  setup: Setup,
  solving: Solving,
  goal = defaultGoalOf(game, setup.seats),
): Promise<Valuation | Unsolved> {
  checkIsOpen(game);
  const known = wholeGames(game, setup, goal, () => ({ recipe: recipeFor(game, setup, goal) }));
  const solved =
    known.unsolved ?? (await orUnsolved(known.recipe.then((recipe) => openValuation(recipe, solving))));
  if ("refusal" in solved) known.unsolved = solved;
  return solved;
}

async function toEndOfTurn(game: Game, setup: Setup, isFine: boolean, reason?: string): Promise<Valuation> {
  const { turnValuation, Stepper, FOR_A_HINT, FOR_A_SOLUTION } = await chartSolvers();
  return turns(game, setup, [isFine, reason], () =>
    turnValuation(new Stepper(game, setup), isFine ? FOR_A_SOLUTION : FOR_A_HINT, reason),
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
  checkIsOpen(game);
  const tried = goal ?? preferred ?? defaultGoalOf(game, setup.seats);
  if (tried === "turn") return toEndOfTurn(game, setup, isFine);
  if (tried !== "points" && tried !== "win")
    refuse("usage", `the goal must be win, points or turn, not ${showValue(goal)}`);
  const solved = await solvedValuationFor(game, setup, solving, tried);
  if (!("refusal" in solved)) return solved;
  const learned = solved.hasNoValue
    ? solved
    : await orUnsolved(learnedValuationFor(game, setup, tried, solving));
  if (!("refusal" in learned)) return { ...learned, reason: solved.refusal };
  if (goal === undefined) return toEndOfTurn(game, setup, isFine, learned.refusal);
  const causes = distinct([solved.refusal, learned.refusal]).join(", and ");
  return refuse(
    "unsupported",
    `${game.name} has no values for the goal ${goal}: ${causes}. Try the goal turn`,
  );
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
