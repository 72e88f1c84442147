// Learns a game that is too big to solve, from its chart alone.
import { itemAt, problemIn, refuse } from "@dicelog/engine/basics";
import type { ChartState, Game, Move, Setup, Solver } from "@dicelog/engine/game";
import { notesIn, withNotes } from "../../cache/notes.js";
import type { Valuation, WholeGoal } from "../../values.js";
import { Stepper } from "../positions/stepper.js";
import { asStage, inSlices, type Task } from "../task.js";
import { Critic, type Layout } from "./critic.js";
import { type Findings, learnedValuation } from "./learned-valuation.js";
import { Lookahead } from "./lookahead.js";
import { selfPlay } from "./self-play.js";
import { layoutOf, longGameIn, paysForEver, type Survey, surveyOf } from "./survey.js";
import { type Trials, trialsOf } from "./trials.js";
import { TurnPlan } from "./turn-plan.js";

/** Part of every table's name. Raise it when anything changes what is learned. */
export const METHOD = "learned 1";

/** At an effort of 1. Learning takes about a minute, and planning a turn a few milliseconds. */
const STEPS = { learning: 16_000_000, planning: 6000 };

/** A short first course finds the positions that good play reaches, so that the real network has marks for them. */
const FIRST_COURSE = { share: 0.08, positions: 6000 };

/** At an effort of 1. In games that can also be solved, up to two best moves in a hundred are undervalued by more. */
const MARGIN = { chance: 0.03, deviations: 0.2 };

const TURNS_TRIED = 12;

type Notes = (Findings & { readonly layout: Layout }) | { readonly refusal: string };

function untrained(stepper: Stepper, goal: WholeGoal, survey: Survey): Critic {
  const critic = new Critic(stepper.game, stepper.setup, goal, layoutOf(stepper, goal, survey));
  critic.network.scatter(stepper.below);
  return critic;
}

/** Twice the allowance, if the opening and some other positions all keep within it. */
function* stepsToPlan(
  stepper: Stepper,
  critic: Critic,
  states: readonly ChartState[],
  allowance: number,
): Task<number> {
  const plan = new TurnPlan(new Lookahead(stepper, critic), allowance);
  for (let tried = 0; tried < TURNS_TRIED; tried++) {
    if (!plan.valuesAt(tried === 0 ? stepper.start() : itemAt(states, stepper.below(states.length))))
      return 0;
    yield tried / TURNS_TRIED;
  }
  return 2 * allowance;
}

function* learn(game: Game, setup: Setup, goal: WholeGoal, effort: number): Task<Float64Array> {
  if (paysForEver(new Stepper(game, setup))) refuse("unsupported", "a turn can be worth ever more");
  const survey = yield* asStage(0, 0.01, surveyOf(new Stepper(game, setup)));
  const { endings, hasFreeTurns } = survey;
  if (setup.seats === 1 && goal === "points" && hasFreeTurns)
    refuse("unsupported", "a lone player can waste a turn and lose nothing by it");
  if (setup.seats === 1 && goal === "win" && endings.every(({ winners }) => winners.length > 0))
    refuse("unsupported", "a lone player always wins");

  const stepper = new Stepper(game, setup, { isAudited: false });
  const [budget, longGame] = [effort * STEPS.learning, longGameIn(endings)];
  const reached: ChartState[] = [];
  const finals = [...survey.finals];
  let seen = 0;
  const onPosition = (state: ChartState): void => {
    if (state.awaits === "nothing") finals.push(game.standing(state.context).scores);
    else reached[seen++ % FIRST_COURSE.positions] = state;
  };
  const first = { budget: FIRST_COURSE.share * budget, longGame, onPosition };
  yield* asStage(0.01, FIRST_COURSE.share, selfPlay(stepper, untrained(stepper, goal, survey), first));

  const critic = untrained(stepper, goal, {
    ...survey,
    finals: finals.slice(-100),
    states: [...reached, ...survey.states.slice(0, 4000)],
  });
  const rest = { budget: budget - first.budget, longGame };
  const { games, dragging, deviation } = yield* asStage(
    FIRST_COURSE.share,
    0.99,
    selfPlay(stepper, critic, rest),
  );
  if (dragging > 0.5) refuse("unsupported", "players who learn it put off its end for ever");
  if (!critic.network.weights.every(Number.isFinite))
    refuse("unsupported", "its scores grow too large to learn");
  const planSteps = yield* asStage(
    0.99,
    1,
    stepsToPlan(stepper, critic, survey.states, effort * STEPS.planning),
  );
  const margin =
    (goal === "win" ? MARGIN.chance : MARGIN.deviations * deviation) / Math.sqrt(Math.sqrt(effort));
  const notes: Notes = { layout: critic.layout, games, planSteps, margin };
  return withNotes(notes, new Float64Array(critic.network.weights.slice().buffer));
}

/** That a game cannot be learned is stored too. */
function* tableFor(game: Game, setup: Setup, goal: WholeGoal, effort: number): Task<Float64Array> {
  try {
    return yield* learn(game, setup, goal, effort);
  } catch (error) {
    const { kind, code, message } = problemIn(error);
    if (kind !== "unsupported" || code === "unreadable") throw error;
    return withNotes({ refusal: message } satisfies Notes, new Float64Array());
  }
}

function valuationIn(table: Float64Array, goal: WholeGoal, stepper: Stepper): Valuation {
  const { notes, rest } = notesIn<Notes>(table);
  if ("refusal" in notes) refuse("unsupported", notes.refusal);
  const critic = new Critic(stepper.game, stepper.setup, goal, notes.layout);
  critic.network.load(new Float32Array(rest.buffer, rest.byteOffset, 2 * rest.length));
  return learnedValuation(stepper, critic, notes);
}

export function learner(
  game: Game,
  setup: Setup,
  goal: WholeGoal,
  effort: number,
): Solver<unknown, Move, Valuation> {
  const { seats, options } = setup;
  return {
    name: game.name,
    rules: JSON.stringify({ method: METHOD, goal, seats, options, effort }),
    solve: (progress) => inSlices(game, tableFor(game, setup, goal, effort), progress),
    open: (table) => valuationIn(table, goal, new Stepper(game, setup, { isAudited: false })),
  };
}

/** The trials of the player in this table. They take seconds, and so are kept as a table too. */
export function trier(
  game: Game,
  setup: Setup,
  goal: WholeGoal,
  effort: number,
  table: Float64Array,
): Solver<unknown, Move, Trials> {
  const valuationOn = (stepper: Stepper): Valuation => valuationIn(table, goal, stepper);
  return {
    name: game.name,
    rules: `trials of ${learner(game, setup, goal, effort).rules}`,
    solve: async (progress) =>
      withNotes(await trialsOf(game, setup, valuationOn, effort, progress), new Float64Array()),
    open: (results) => notesIn<Trials>(results).notes,
  };
}
