// Reads values out of a trained network.
import { getOrCreate, itemAt } from "@dicelog/engine/basics";
import { type ChartState, scoringOf, watched, winnersIn } from "@dicelog/engine/game";
import type { Valuation } from "../../values.js";
import { type Appraisal, readingsOf } from "../appraisal.js";
import { accountOf } from "../explainer.js";
import type { Stepper } from "../positions/stepper.js";
import type { Critic } from "./critic.js";
import { bestLine, type Line, Lookahead } from "./lookahead.js";
import { TurnPlan } from "./turn-plan.js";

/** What learning found, beside the weights. */
export interface Findings {
  readonly games: number;
  /** The steps that a turn may be planned with, or 0 where turns are too big for that. */
  readonly planSteps: number;
  /** A gap between two moves that is smaller than this may be the network's own error. */
  readonly margin: number;
}

export function learnedValuation(stepper: Stepper, critic: Critic, findings: Findings): Valuation {
  const { game, setup } = stepper;
  const { goal, layout } = critic;
  const lookahead = new Lookahead(stepper, critic);
  const plan = findings.planSteps > 0 ? new TurnPlan(lookahead, findings.planSteps) : undefined;
  const seatAt = ({ context }: ChartState): number => game.standing(context).seat;
  const linesFrom = (state: ChartState): readonly Line[] =>
    plan?.linesFrom(state) ?? lookahead.linesFrom(state);

  /** Where everyone chooses at once, the choices that have been made are put out of mind, and guessed. */
  function imagined(state: ChartState): ChartState {
    const context = game.declared?.beforeChoices(state.context) ?? state.context;
    let guess = context === state.context ? state : { ...state, context };
    while (seatAt(guess) !== seatAt(state))
      guess = stepper.step(guess, bestLine(linesFrom(guess), seatAt(guess), critic).move);
    return guess;
  }

  function appraisalOf(state: ChartState): Appraisal {
    const seat = seatAt(state);
    const lines = state.awaits === "move" ? linesFrom(imagined(state)) : [];
    return {
      values:
        lines.length > 0
          ? bestLine(lines, seat, critic).values
          : (plan?.valuesAt(state) ?? lookahead.valuesAt(state)),
      moves: lines.map(({ move, values, plies }) => ({
        move,
        value: itemAt(values, seat),
        tieBreak: -plies,
      })),
      isExact: false,
      positions: 0,
    };
  }

  const appraisals = new WeakMap<ChartState, Appraisal>();
  const appraise = (state: ChartState): Appraisal =>
    getOrCreate(appraisals, state, () => watched(game, "its chart", true, () => appraisalOf(state)));
  const value = (state: ChartState, seat: number): number =>
    itemAt(state.awaits === "nothing" ? game.standing(state.context).scores : appraise(state).values, seat);
  const valuation: Valuation = {
    unit: goal === "win" ? "win-chance" : "points",
    horizon: "game",
    method: "learned",
    margin: findings.margin,
    gamesLearnedFrom: findings.games,
    contest: layout.contest,
    ...(goal === "points" && scoringOf(game, setup.seats)),
    ...readingsOf(appraise),
    isExact: ({ awaits }) => awaits === "nothing",
    value,
    valueAfter: ({ after, emitted }, seat) =>
      after.awaits === "nothing"
        ? itemAt(critic.valuesOf(after, winnersIn(emitted)), seat)
        : value(after, seat),
    accountOf: (state, move) => accountOf(stepper, valuation, state, move),
  };
  return valuation;
}
