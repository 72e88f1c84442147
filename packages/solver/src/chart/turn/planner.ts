// Plans to the end of the turn, for the most points, in any game and for any number of players.
import { getOrCreate, itemAt, range, refuse, sameValue } from "@dicelog/engine/basics";
import { type ChartState, hasDoubtfulKey, scoringOf, signOf } from "@dicelog/engine/game";
import { pacer } from "../../pacing.js";
import type { Valuation } from "../../values.js";
import { type Appraisal, readingsOf, tieBreakOf } from "../appraisal.js";
import { accountOf } from "../explainer.js";
import { aimForPoints } from "../graph/aims.js";
import { evaluate } from "../graph/evaluate.js";
import type { Coverage, Option } from "../graph/explorer.js";
import { clashInRandomGames } from "../positions/key-sample.js";
import { KeyTest, refuseClash } from "../positions/key-test.js";
import { ABSENT } from "../positions/position-index.js";
import type { Stepper } from "../positions/stepper.js";
import { atOnce, inSlices, type Task } from "../task.js";
import { type EdgeEffect, edgeEffectOn } from "./edge.js";
import { TurnSearch, TurnSteps } from "./search.js";

export interface Precision {
  /** The search deepens until its estimated error is below this many points. */
  readonly stake: number;
  /** Within `patience` steps, it also deepens until no way of playing has more than this chance to reach its edge. */
  readonly reachable: number;
  readonly patience: number;
  /** The steps that it may spend on making a value exact: by throwing every order of the dice, and by testing the key. */
  readonly proofSteps: number;
}

/** A hint is shown to about a point, and should come within a second. `solve` prints four decimals, and may take a minute. */
export const FOR_A_HINT: Precision = { stake: 0.8, reachable: 2e-3, patience: 100_000, proofSteps: 500_000 };
export const FOR_A_SOLUTION: Precision = {
  stake: 0.003,
  reachable: 0,
  patience: 250_000,
  proofSteps: 20_000_000,
};

/** About 200 MB, and half a minute. */
const LIMITS = { nodes: 1_000_000, steps: 20_000_000, depth: 5000 };
/** A path of one chance in a million is followed, while patience lasts. None of one in 2³⁰⁰ is, for its chance alone. */
const DEPTH = { least: 20, hopeless: 300 };
/** A search that has met its limits still answers if its edge has no more than this share in the value. */
const ROUGHEST = 0.05;

/** What has been tried in the turn in play. */
interface Turn {
  readonly seat: number;
  readonly scores: readonly number[];
  readonly steps: Readonly<Record<Coverage, TurnSteps>>;
  readonly keyTest: KeyTest;
}

interface Searched {
  readonly search: TurnSearch;
  /** Whether the search has no edge that play can reach. */
  readonly isWhole: boolean;
}

class TurnPlanner {
  #turn: Turn | undefined;
  #hasSampledKey = false;

  /** With a `reason`, the turn stands in for a game that could be neither solved nor learned. */
  constructor(
    readonly stepper: Stepper,
    readonly precision: Precision,
    readonly reason?: string,
  ) {}

  *appraise(state: ChartState): Task<Appraisal> {
    const { game, setup } = this.stepper;
    const turn = this.#turnOf(state);
    const options = state.awaits === "move" ? turn.steps.shortcut.optionsAt(state) : [];
    const { search, isWhole } = yield* this.#searchBest(turn, state, options);
    const { graph, root, optionNodes, cost, exits } = search;
    const isKeyRight = yield* this.#testKey(turn, state, isWhole && cost.skippedOrders === 0);
    // Adding 0 turns -0 into 0.
    const shown = (value: number): number => signOf(scoringOf(game, setup.seats)) * value + 0;
    return {
      values: range(setup.seats).map((seat) => (seat === turn.seat ? shown(itemAt(graph.values, root)) : 0)),
      moves: options.map((option, place) => {
        const node = itemAt(optionNodes, place);
        return {
          move: option.move,
          value: shown(option.gain + itemAt(graph.values, node)),
          tieBreak: tieBreakOf(game, state, option, itemAt(graph.ranks, node)),
        };
      }),
      isExact: isKeyRight && !(game.declared?.hasJointChoices && setup.seats > 1) && !cost.hasGuessedMoves,
      positions: graph.size - exits.size,
    };
  }

  #turnOf(state: ChartState): Turn {
    const { stepper } = this;
    const { game } = stepper;
    const { seat, scores } = stepper.visit(state, () => game.standing(state.context));
    const holds = ({ index }: TurnSteps): boolean => index.find(stepper.printOf(state)) !== ABSENT;
    // A key may leave out the scores, but the exits hold them.
    const known =
      this.#turn?.seat === seat && sameValue(this.#turn.scores, scores)
        ? Object.values(this.#turn.steps)
        : [];
    if (this.#turn && known.some(holds) && known.every(({ graph }) => graph.size < LIMITS.nodes))
      return this.#turn;
    const aim = aimForPoints(game, seat, "turn");
    const steps = {
      shortcut: new TurnSteps(stepper, aim, "shortcut"),
      ordered: new TurnSteps(stepper, aim, "ordered"),
    };
    this.#turn = { seat, scores, steps, keyTest: new KeyTest(stepper, aim) };
    return this.#turn;
  }

  /** Searches with the shortcut for dice, and then with every order if the steps allow. */
  *#searchBest({ steps }: Turn, state: ChartState, options: readonly Option[]): Task<Searched> {
    const { patience } = this.precision;
    const rough = yield* this.#search(new TurnSearch(steps.shortcut, state, options), patience, LIMITS.steps);
    const { steps: taken, skippedOrders } = rough?.search.cost ?? { steps: 0, skippedOrders: 0 };
    // A search that has an edge gives an estimate either way, so it is worth no long wait.
    const { proofSteps } = rough?.isWhole ? this.precision : FOR_A_HINT;
    const full =
      skippedOrders > 0 && taken + skippedOrders <= proofSteps
        ? yield* this.#search(
            new TurnSearch(steps.ordered, state, options),
            patience + skippedOrders,
            proofSteps,
          )
        : undefined;
    const { name } = this.stepper.game;
    return (
      full ??
      rough ??
      refuse(
        "unsupported",
        `${this.reason ? `${this.reason}; ` : ""}even one turn of ${name} is too big to plan, never ends, or can be worth ever more. A key may make it smaller`,
      )
    );
  }

  /** Gives nothing if it meets its limits while the edge still matters. */
  *#search(search: TurnSearch, patience: number, mostSteps: number): Task<Searched | undefined> {
    const { graph, cost, root } = search;
    for (let judgeAt = 0; ; ) {
      for (const _ of search.deepen(LIMITS.nodes)) yield cost.steps / (cost.steps + patience);
      const isLast =
        search.isComplete ||
        graph.size >= LIMITS.nodes ||
        cost.steps > mostSteps ||
        search.depth > LIMITS.depth;
      const isPatient = cost.steps < patience && search.depth < DEPTH.hopeless;
      // Judging costs a pass over the whole graph, so it waits until that has grown by a fifth.
      if (!isLast && ((isPatient && search.depth < DEPTH.least) || graph.edges < judgeAt)) continue;
      judgeAt = 1.2 * graph.edges;
      const effect = edgeEffectOn(graph, yield* evaluate(graph, "points"), root);
      const isEnough =
        effect.stake <= this.precision.stake && (effect.reachable <= this.precision.reachable || !isPatient);
      if (isEnough || (isLast && isRoughlyRight(effect, itemAt(graph.values, root))))
        return { search, isWhole: search.isComplete || effect.reachable === 0 };
      // A pot that doubles would soon be too large for a number.
      if (isLast || effect.stake > Number.MAX_SAFE_INTEGER) return undefined;
    }
  }

  /** Refuses a key that is found to be wrong. Gives whether a value that is otherwise `exact` can rest on it. */
  *#testKey({ keyTest }: Turn, state: ChartState, isExact: boolean): Task<boolean> {
    const { stepper } = this;
    if (!hasDoubtfulKey(stepper.game)) return isExact;
    const budget = { steps: this.precision.proofSteps, contexts: LIMITS.nodes, waiting: LIMITS.nodes };
    const isRight = isExact && (yield* keyTest.from(state, budget));
    const clash = keyTest.clash ?? (isRight || this.#hasSampledKey ? undefined : clashInRandomGames(stepper));
    if (clash) refuseClash(stepper, clash);
    this.#hasSampledKey ||= !isRight;
    return isRight;
  }
}

function isRoughlyRight({ stake, reached }: EdgeEffect, value: number): boolean {
  return reached <= ROUGHEST && stake <= ROUGHEST * Math.abs(value);
}

export function turnValuation(stepper: Stepper, precision: Precision, reason?: string): Valuation {
  const { game, setup } = stepper;
  const planner = new TurnPlanner(stepper, precision, reason);
  const appraisals = new WeakMap<ChartState, Appraisal>();
  const appraise = (state: ChartState): Appraisal =>
    getOrCreate(appraisals, state, () => atOnce(game, planner.appraise(state)));
  const value = (state: ChartState, seat: number): number =>
    state.awaits !== "nothing" && seat === game.standing(state.context).seat
      ? itemAt(appraise(state).values, seat)
      : 0;

  const valuation: Valuation = {
    unit: "points",
    horizon: "turn",
    method: "solved",
    reason,
    ...scoringOf(game, setup.seats),
    ...readingsOf(appraise),
    value,
    valueAfter: ({ after }, seat) => itemAt(game.standing(after.context).scores, seat) + value(after, seat),
    accountOf: (state, move) => accountOf(planner.stepper, valuation, state, move),
    async prepare(state, pacing) {
      if (appraisals.has(state) || state.awaits === "nothing") return;
      const task = "Planning the turn";
      appraisals.set(state, await inSlices(game, planner.appraise(state), pacer(pacing, task, true)));
      await pacing.onProgress?.(1, task);
    },
  };
  return valuation;
}
