// Plans to the end of the turn, for the most points, in any game and for any number of players.
import { itemAt, refuse, remembered } from "@dicelog/engine/basics";
import type { ChartState, Game } from "@dicelog/engine/game";
import { pacer } from "../pacing.js";
import { type Appraiser, direction, signOf } from "../values.js";
import { LEAF } from "./aims.js";
import { type Appraisal, appraisalOf, stateGiven, valuesOfMoves } from "./appraisal.js";
import { evaluate } from "./evaluate.js";
import { chartExplainer } from "./explainer.js";
import { STEPS_IN_A_SLICE } from "./explore.js";
import { Positions } from "./positions.js";
import { Stepper } from "./stepper.js";
import { type Doubts, doubtsOf, Levels } from "./turn-edge.js";
import { TurnGraph } from "./turn-graph.js";
import { atOnce, inSlices, type Work } from "./work.js";

/** The edge of a turn is pushed out until no more than this is at stake there, and the chance of reaching it is no more than that. */
export interface Precision {
  readonly stake: number;
  readonly chance: number;
}

export const FOR_A_HINT: Precision = { stake: 0.8, chance: 2e-3 };
export const FOR_A_SOLUTION: Precision = { stake: 0.003, chance: 0 };

/** Enough for every order of five dice. */
const ORDER_STEPS_FOR_A_HINT = 17_000;
const MOST_POSITIONS = 1_000_000;
const MOST_STEPS = 20_000_000;
/** A path of one chance in a million is always followed, unless that is past the steps that follow. */
const LEAST_LEVELS = 20;
const FEW_STEPS = 250_000;
/** Past so many levels, or so many steps in a new graph or in an old one, only the stake need be small. */
const MANY_LEVELS = 300;
const MANY_STEPS = { new: 250_000, old: 20_000 };
const MOST_LEVELS = 5000;
/** A turn that has an edge, and took this many steps, is kept for later turns. */
const COSTLY_STEPS = 30_000;

interface Plan extends Appraisal {
  readonly isExact: boolean;
  readonly states: number;
}

class TurnPlanner {
  readonly positions: Positions;
  #graph: TurnGraph | undefined;
  #doubts: Doubts | undefined;

  constructor(
    readonly game: Game,
    readonly precision: Precision,
    readonly reason?: string,
  ) {
    this.positions = new Positions(new Stepper(game));
    if (precision === FOR_A_HINT) this.positions.orderSteps = ORDER_STEPS_FOR_A_HINT;
  }

  *plan(state: ChartState): Work<Plan> {
    const { seat } = this.game.standing(state.context);
    const { stepper } = this.positions;
    // It is taken out while it is worked on, so that work that is given up leaves nothing half done.
    let graph = this.#graph;
    this.#graph = undefined;
    if (graph?.isKept && graph.size < MOST_POSITIONS / 2 && graph.edges < MOST_STEPS / 4) {
      if (graph.seat !== seat || !graph.isInFrame(state)) yield* graph.moveTo(state, seat);
    } else if (graph?.seat !== seat || graph.isKept || !graph.has(state)) graph = undefined;
    for (;;) {
      if (!graph || graph.isSpoilt) graph = new TurnGraph(this.positions, seat);
      const before = stepper.steps;
      const { chance } = yield* this.#pushEdge(graph, graph.nodeOf(state));
      if (graph.isSpoilt) continue;
      const isExact = chance === 0 && !graph.isGuess && !graph.isKept;
      if (chance > 0 && !graph.isKept && stepper.steps - before > COSTLY_STEPS) graph.keep();
      this.#graph = graph;
      return {
        ...appraisalOf(graph, state, state.awaits === "move" ? graph.optionsAt(state) : []),
        isExact,
        states: graph.size,
      };
    }
  }

  /** For the root and each of its moves. */
  *#doubtAt(graph: TurnGraph, root: number): Work<Precision> {
    if (graph.hasChanged || !this.#doubts) {
      const { order, ends } = yield* evaluate(graph);
      this.#doubts = doubtsOf(graph, order, ends.length < order.length);
      graph.hasChanged = false;
    }
    const { chances, stakes } = this.#doubts;
    const asked = graph.states[root]?.awaits === "move" ? [root, ...graph.targetsOf(root)] : [root];
    return {
      chance: itemAt(chances, root),
      stake: asked.reduce((most, node) => Math.max(most, itemAt(stakes, node)), 0),
    };
  }

  *#pushEdge(graph: TurnGraph, root: number): Work<Precision> {
    const { stepper } = this.positions;
    const [before, isNew] = [stepper.steps, graph.size === 1];
    const levels = new Levels(graph, root);
    const isSpent = (): boolean =>
      graph.size >= MOST_POSITIONS || stepper.steps - before > MOST_STEPS || levels.level > MOST_LEVELS;
    let [due, judgedAt, judgedSteps] = [before + STEPS_IN_A_SLICE, 0, 0];
    for (;;) {
      for (const node of levels.next()) {
        if (isSpent() || graph.isSpoilt) break;
        if (graph.roles[node] === LEAF || node === root) yield* graph.open(node, MOST_POSITIONS);
        if (stepper.steps < due) continue;
        due = stepper.steps + STEPS_IN_A_SLICE;
        yield 1 - FEW_STEPS / (FEW_STEPS + stepper.steps - before);
      }
      const steps = stepper.steps - before;
      const isLast = levels.isDone || isSpent();
      if (graph.isSpoilt) return { chance: 1, stake: 0 };
      // Judging costs a pass over the whole graph, so it waits until that has grown, or has had long to.
      const isEarly = isNew && levels.level < LEAST_LEVELS && steps < FEW_STEPS;
      if (!isLast && (isEarly || (steps < judgedSteps && levels.level < judgedAt + 60))) continue;
      [judgedAt, judgedSteps] = [levels.level, steps + graph.edges / 8];
      const doubt = yield* this.#doubtAt(graph, root);
      const isFarEnough =
        doubt.chance <= this.precision.chance ||
        steps > MANY_STEPS[isNew ? "new" : "old"] ||
        levels.level > MANY_LEVELS;
      if (doubt.stake <= this.precision.stake && isFarEnough) return doubt;
      if (!isLast) continue;
      if (doubt.stake <= 0.05 * Math.abs(itemAt(graph.values, root)) || levels.isDone) return doubt;
      refuse(
        "unsupported",
        `${this.reason ? `${this.reason}; ` : ""}even one turn of ${this.game.name} is too big to plan, or can be worth ever more. A key may make it smaller`,
      );
    }
  }
}

/** With `reason`, the turn stands in for a game that could not be solved, and a move that beats the rivals at once is never passed over. */
export function turnAppraiser(game: Game, precision: Precision, reason?: string): Appraiser {
  const planner = new TurnPlanner(game, precision, reason);
  const plans = new WeakMap<ChartState, Plan>();
  const sign = signOf(game);

  function* planning(state: ChartState): Work<Plan> {
    const plan = yield* planner.plan(state);
    const { seat, scores } = game.standing(state.context);
    const wins = plan.options.filter(({ winners }) => winners?.length === 1 && winners[0] === seat);
    if (reason === undefined || scores.length === 1 || wins.length === 0) return plan;
    const most = Math.max(...wins.map(({ value }) => value));
    const options = plan.options.map((option) =>
      wins.includes(option)
        ? option
        : { ...option, value: Math.min(most, option.value), tieBreak: option.tieBreak - 2 },
    );
    return { ...plan, options };
  }
  const planOf = (state: ChartState): Plan => remembered(plans, state, () => atOnce(game, planning(state)));
  const value = (state: ChartState, seat: number): number =>
    state.awaits !== "nothing" && seat === game.standing(state.context).seat
      ? sign * planOf(state).value + 0
      : 0;

  const appraiser: Appraiser = {
    unit: "points",
    horizon: "turn",
    reason,
    ...direction(game),
    ...valuesOfMoves(planOf, (worth) => sign * worth + 0),
    value,
    valueAfter: ({ after }, seat) => itemAt(game.standing(after.context).scores, seat) + value(after, seat),
    isExact: (_, state) => stateGiven(state).awaits === "nothing" || planOf(stateGiven(state)).isExact,
    statesBehind: (state) => planOf(state).states,
    accountOf: (state, move) => chartExplainer(planner.positions, appraiser, state, move),
    async prepare(state, pacing) {
      if (plans.has(state) || state.awaits === "nothing") return;
      const task = "Planning the turn";
      const progress = pacer(pacing, task, true);
      plans.set(state, await inSlices(game, planning(state), progress));
      await pacing.onProgress?.(1, task);
    },
  };
  return appraiser;
}
