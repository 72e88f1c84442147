// Solves any game that is small enough, from its chart alone.
import { problemIn, refuse } from "@dicelog/engine/basics";
import {
  blame,
  type ChartState,
  type Game,
  hasDoubtfulKey,
  hasOwnRules,
  type Move,
  type Setup,
  type Solver,
} from "@dicelog/engine/game";
import { contestOf } from "../../contest.js";
import type { Valuation, WholeGoal } from "../../values.js";
import { type Aim, aimForPoints, aimToWin } from "../graph/aims.js";
import { type Coverage, Explorer } from "../graph/explorer.js";
import { endingsOf, whyEndless } from "../playouts.js";
import { clashInRandomGames } from "../positions/key-sample.js";
import { KeyTest, refuseClash } from "../positions/key-test.js";
import { Stepper } from "../positions/stepper.js";
import { asStage, ifQuick, inSlices, type Task } from "../task.js";
import { BUDGET, type Budget, hasEndlessTurn, refuseAsTooBig } from "./budget.js";
import { explore } from "./explore.js";
import { refuseSeats, solveGraph } from "./solve-graph.js";
import { LAYOUT, packTable, type Solved, unpackTable } from "./table.js";
import { tableValuation } from "./table-valuation.js";

/** A key that leaves out two dice has 36 contexts to a position. One that leaves out a counter has no end of them. */
const KEY_TEST = { stepsForEachOfTheSolvers: 40, contextsForEachPosition: 4, leastSteps: 1_000_000 };

/** Below this many positions, a table of its own takes less memory than the graph's edges would hold on to. */
const LARGE_TABLE = 100_000;

/** A table that is solved within `slices` slices is not worth storing. */
const QUICK_SLICES = 40;

function seemsCooperative(game: Game, setup: Setup): boolean {
  const endings: (readonly number[])[] = [];
  for (const winners of endingsOf(game, setup)) {
    if (winners.length % setup.seats > 0) return false;
    endings.push(winners);
  }
  return contestOf(endings, setup.seats) === "together";
}

function aimOf(game: Game, { seats }: Setup, goal: WholeGoal, takesWinsForAll: boolean): Aim {
  if (goal === "points") return aimForPoints(game, 0, "game");
  return takesWinsForAll ? aimToWin(game, ({ length }) => length === seats) : aimToWin(game);
}

/** Gives the aim under which the game's turns have a bound. */
function boundedAim(stepper: Stepper, goal: WholeGoal, start: ChartState): Aim {
  const { game, setup } = stepper;
  const aim = aimOf(game, setup, goal, false);
  if (!hasEndlessTurn(stepper, aim, start)) return aim;
  const forAll = aimOf(game, setup, goal, true);
  if (goal === "win" && seemsCooperative(game, setup) && !hasEndlessTurn(stepper, forAll, start))
    return forAll;
  return refuseAsTooBig("a turn that has no bound");
}

function* solveWhole(stepper: Stepper, goal: WholeGoal, budget: Budget): Task<Float64Array> {
  const { game, setup } = stepper;
  const start = stepper.start();
  if (start.awaits === "nothing") refuse("unsupported", "the game is over before any throw or move");
  if (setup.seats > 2 && !(hasOwnRules(game) && seemsCooperative(game, setup))) refuseSeats(setup.seats);
  const aim = boundedAim(stepper, goal, start);
  const { solved, steps, spare } = yield* asStage(0, 0.8, solveByKey(stepper, aim, goal, budget));
  if (!hasDoubtfulKey(game)) return packTable(solved, spare);
  const test = new KeyTest(stepper, aim);
  const keyBudget = {
    steps: Math.min(budget.steps, Math.max(KEY_TEST.leastSteps, KEY_TEST.stepsForEachOfTheSolvers * steps)),
    contexts: KEY_TEST.contextsForEachPosition * budget.positions,
    waiting: budget.waiting,
  };
  if (!solved.doubt && (yield* asStage(0.8, 1, test.from(start, keyBudget)))) return packTable(solved, spare);
  const clash = test.clash ?? clashInRandomGames(stepper);
  if (clash) refuseClash(stepper, clash);
  return packTable(
    { ...solved, doubt: solved.doubt ?? "the game is too big to test its key in full" },
    spare,
  );
}

/** Most of the graph is let go on return, so that testing the key does not add to its memory. */
function* solveByKey(
  stepper: Stepper,
  aim: Aim,
  goal: WholeGoal,
  budget: Budget,
): Task<{ solved: Solved; steps: number; spare: Float64Array | undefined }> {
  const start = stepper.start();
  function begin(coverage: Coverage): Explorer {
    const explorer = new Explorer(stepper, aim, coverage);
    explorer.nodeOf(start);
    return explorer;
  }
  const { explorer, steps } = yield* asStage(0, 0.8, explore(begin, start, budget));
  const solved = yield* asStage(0.8, 1, solveGraph(explorer, goal));
  const spare = solved.positions > LARGE_TABLE ? explorer.graph.amounts : undefined;
  return { solved, steps, spare };
}

/** Finding that a game cannot be solved may take as long as solving one, so that is stored too. */
function* tableFor(game: Game, setup: Setup, goal: WholeGoal, budget: Budget): Task<Float64Array> {
  const stepper = new Stepper(game, setup);
  try {
    return yield* solveWhole(stepper, goal, budget);
  } catch (error) {
    const { kind, code, message } = problemIn(error);
    if (kind !== "unsupported" || code === "unreadable") throw error;
    const unsolved = { refusal: message, hasNoValue: code !== "too-big" };
    if (!hasOwnRules(game)) return packTable(unsolved);
    // A wrong key, or a game with no end, is the likelier cause and the one to mend.
    const clash = hasDoubtfulKey(game) && clashInRandomGames(stepper);
    if (clash) refuseClash(stepper, clash);
    const endless = whyEndless(game, setup.seats);
    return endless ? blame(game, `it can never end: ${endless}`) : packTable(unsolved);
  }
}

export function chartSolver(
  game: Game,
  setup: Setup,
  goal: WholeGoal,
  budget = BUDGET,
): Solver<unknown, Move, Valuation> & { readonly isQuick: boolean } {
  const { seats, options } = setup;
  if (goal === "points" && seats > 1)
    refuse("unsupported", "points are solved only for a player who is alone");
  let begun: Task<Float64Array> | undefined = tableFor(game, setup, goal, budget);
  const quick = ifQuick(game, begun, QUICK_SLICES);
  return {
    name: game.name,
    rules: JSON.stringify({ layout: LAYOUT, goal, seats, options, budget }),
    isQuick: quick !== undefined,
    async solve(progress) {
      const task = begun ?? tableFor(game, setup, goal, budget);
      begun = undefined;
      return quick ?? inSlices(game, task, progress);
    },
    open(table) {
      const solved = unpackTable(table);
      if ("refusal" in solved)
        refuse("unsupported", solved.refusal, { code: solved.hasNoValue ? "valueless" : "too-big" });
      const aim = aimOf(game, setup, goal, solved.contest === "together");
      return tableValuation(new Stepper(game, setup), aim, goal, solved);
    },
  };
}
