// The way to a game's learned values: from the store, from a host that supplies them, or by learning.
import { refuse, showValue } from "@dicelog/engine/basics";
import type { Game, Setup } from "@dicelog/engine/game";
import { decodeTable, encodeTable, keyOf } from "./cache/stored-table.js";
import { type Lesson, opener, type Recipe, type Solving, tableFor } from "./cache/tables.js";
import type { Trials } from "./chart/learned/trials.js";
import { chartSolvers, codeHashOf, oncePerSetup } from "./recipes.js";
import type { Valuation, WholeGoal } from "./values.js";

export const EFFORTS = { least: 0.001, most: 1000 };

const learners = oncePerSetup<Promise<Recipe<Valuation>>>();
const triers = oncePerSetup<Recipe<Trials>>();
const [openValuation, openTrials] = [opener<Valuation>(), opener<Trials>()];

function effortIn({ effort = 1 }: Solving): number {
  if (typeof effort === "number" && effort >= EFFORTS.least && effort <= EFFORTS.most) return effort;
  return refuse(
    "usage",
    `the effort must be a number from ${EFFORTS.least} to ${EFFORTS.most}, not ${showValue(effort)}`,
  );
}

/** A host and a browser have different code for one game, so they know its lesson by how it plays. */
export async function lessonOf(game: Game, { seats, options }: Setup, goal: WholeGoal): Promise<Lesson> {
  const { layoutHashOf, METHOD } = await chartSolvers();
  const rules = JSON.stringify([METHOD, game.isBuiltIn, layoutHashOf(game), options]);
  return {
    file: `${keyOf({ name: `${game.name}-${seats}-${goal}`, rules })}.table`,
    game: game.name,
    seats,
    options,
    goal,
  };
}

function recipeFor(game: Game, setup: Setup, goal: WholeGoal, effort: number): Promise<Recipe<Valuation>> {
  return learners(game, setup, [goal, effort], async () => ({
    solver: (await chartSolvers()).learner(game, setup, goal, effort),
    codeHash: await codeHashOf(game),
    task: `Learning ${game.name}`,
    async supplied({ supplier }, progress) {
      const lesson = supplier && (await lessonOf(game, setup, goal));
      return lesson && decodeTable(lesson.file, await supplier(lesson, progress));
    },
  }));
}

export async function learnedValuationFor(
  game: Game,
  setup: Setup,
  goal: WholeGoal,
  solving: Solving,
): Promise<Valuation> {
  return openValuation(await recipeFor(game, setup, goal, effortIn(solving)), solving);
}

/** What a supplier gives for this lesson. */
export async function lessonBytes(
  game: Game,
  setup: Setup,
  goal: WholeGoal,
  solving: Solving,
): Promise<Uint8Array> {
  const table = await tableFor(await recipeFor(game, setup, goal, effortIn(solving)), solving);
  return encodeTable((await lessonOf(game, setup, goal)).file, table);
}

export async function trialsFor(
  game: Game,
  setup: Setup,
  goal: WholeGoal,
  solving: Solving,
): Promise<Trials> {
  const effort = effortIn(solving);
  const learned = await recipeFor(game, setup, goal, effort);
  const [{ trier }, table] = [await chartSolvers(), await tableFor(learned, solving)];
  const recipe = triers(game, setup, [goal, effort], () => ({
    solver: trier(game, setup, goal, effort, table),
    codeHash: learned.codeHash,
    task: `Trying the player of ${game.name}`,
  }));
  return openTrials(recipe, solving);
}
