// Reads values out of a solved table. A position that the table lacks is solved when it comes up.
import { getOrCreate, itemAt, range } from "@dicelog/engine/basics";
import { type ChartState, hasDoubtfulKey, scoringOf, signOf, winnersIn } from "@dicelog/engine/game";
import { shareOf } from "../../contest.js";
import type { Valuation } from "../../values.js";
import { type Appraisal, readingsOf, tieBreakOf } from "../appraisal.js";
import { accountOf } from "../explainer.js";
import type { Aim } from "../graph/aims.js";
import { type Coverage, Explorer, type Option, printOfExit } from "../graph/explorer.js";
import { ABSENT } from "../positions/position-index.js";
import type { Stepper } from "../positions/stepper.js";
import { atOnce, type Task } from "../task.js";
import { BUDGET } from "./budget.js";
import { explore } from "./explore.js";
import { solveGraph } from "./solve-graph.js";
import type { Solved } from "./table.js";

/** More than any difference in rank, so that harming the rival comes first among equal moves. */
const SPITE = 1e12;

export function tableValuation(stepper: Stepper, aim: Aim, goal: "points" | "win", table: Solved): Valuation {
  const { game, setup } = stepper;
  const scoring = scoringOf(game, setup.seats);
  const reader = new Explorer(stepper, aim, "shortcut");

  /** The node of the state, and then of each option. */
  function nodesIn({ index }: Solved, state: ChartState, options: readonly Option[]): number[] {
    const after = options.map(({ after, exit }) =>
      index.find(exit ? printOfExit(exit) : stepper.printOf(after)),
    );
    return [index.find(stepper.printOf(state)), ...after];
  }

  function* solveBeyond(state: ChartState, options: readonly Option[]): Task<Solved> {
    function begin(coverage: Coverage): Explorer {
      const explorer = new Explorer(stepper, aim, coverage, table.index);
      explorer.nodeOf(state);
      for (const option of options) explorer.nodeAfter(option);
      return explorer;
    }
    // A table of estimates has positions for the shortcut's throws alone, so every order would lead far beyond it.
    const { explorer } = yield* explore(begin, state, BUDGET, table.doubt === undefined);
    return yield* solveGraph(explorer, goal, table);
  }

  function worthTo(
    seat: number,
    { values, second, contest }: Solved,
    node: number,
    state: ChartState,
  ): number {
    const value = itemAt(values, node);
    if (goal === "points") return itemAt(game.standing(state.context).scores, seat) + signOf(scoring) * value;
    const share = seat === 0 || contest === "together" ? value : (second?.[node] ?? 1 - value);
    return Math.min(1, Math.max(0, share));
  }

  function* appraising(state: ChartState): Task<Appraisal> {
    const options = state.awaits === "move" ? reader.optionsAt(state) : [];
    const listed = nodesIn(table, state, options);
    const solved = listed.includes(ABSENT) ? yield* solveBeyond(state, options) : table;
    const [own = 0, ...next] = solved === table ? listed : nodesIn(solved, state, options);
    const { seat } = game.standing(state.context);
    const moves = options.map((option, place) => {
      const node = itemAt(next, place);
      const spite = solved.second ? SPITE * worthTo(1 - seat, solved, node, option.after) : 0;
      return {
        move: option.move,
        value: worthTo(seat, solved, node, option.after),
        tieBreak: tieBreakOf(game, state, option, itemAt(solved.ranks, node)) - spite,
      };
    });
    // The key was tested only where nobody has passed over a win, and the table has every such position.
    const isKeyUntested = listed[0] === ABSENT && hasDoubtfulKey(game);
    return {
      values: range(setup.seats).map((one) => worthTo(one, solved, own, state)),
      moves,
      isExact: solved.doubt === undefined && !isKeyUntested,
      positions: table.positions,
    };
  }

  const appraisals = new WeakMap<ChartState, Appraisal>();
  const appraise = (state: ChartState): Appraisal =>
    getOrCreate(appraisals, state, () => atOnce(game, appraising(state)));
  const value = (state: ChartState, seat: number): number =>
    itemAt(state.awaits === "nothing" ? game.standing(state.context).scores : appraise(state).values, seat);
  const valuation: Valuation = {
    unit: goal === "win" ? "win-chance" : "points",
    horizon: "game",
    method: "solved",
    reason: table.doubt,
    contest: table.contest,
    ...(goal === "points" && scoring),
    ...readingsOf(appraise),
    value,
    valueAfter: ({ after, emitted }, seat) =>
      goal === "win" && after.awaits === "nothing"
        ? shareOf(winnersIn(emitted), seat, table.contest)
        : value(after, seat),
    accountOf: (state, move) => accountOf(stepper, valuation, state, move),
  };
  return valuation;
}
