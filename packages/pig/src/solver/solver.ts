import { groupDigits, itemAt, refuse } from "@dicelog/engine/basics";
import type { Explainer, Progress, Setup, Solver, SolverValues } from "@dicelog/engine/game";
import { bankOf, type PigContext, rivalBankOf } from "../context.js";
import { MOVES, type PigMove } from "../moves.js";
import { type PigRules, wins } from "../rules.js";
import { pigExplainer } from "./explainer.js";
import { manyPlayerValuation } from "./many-players.js";
import { type RollOdds, rollOdds } from "./roll-odds.js";
import { TurnValues } from "./turn-values.js";

/** The time to solve grows with the cube of the target. */
export const LARGEST_SOLVED_TARGET = 200;

/** A sweep that finds no value out by more than this leaves every value well within 1e-7. */
const SETTLED = 1e-10;

/** Under odd house rules Newton's method may overshoot for ever, so plain sweeps follow this many that use it. */
const HURRIED_SWEEPS = 400;
const MOST_SWEEPS = 5000;

type PigSolver<Opened = SolverValues<PigContext, PigMove>> = Solver<PigContext, PigMove, Opened>;

export function pigSolver(rules: PigRules, { seats, options }: Setup): PigSolver {
  const target = Number(options.target);
  if (seats < 2) refuse("unsupported", `${rules.name} is solved for two players or more, not ${seats}`);
  if (target > LARGEST_SOLVED_TARGET)
    refuse(
      "unsupported",
      `${rules.name} is solved for targets up to ${LARGEST_SOLVED_TARGET}, not ${target}`,
    );
  const odds = rollOdds(rules);
  return {
    name: `${rules.name}-${target}`,
    rules: JSON.stringify({ layout: "pig 1", target, odds, settled: SETTLED }),
    solve: (progress) => iterateValues(odds, target, progress),
    open: (table) => ({ ...valuationOf(odds, target, table), isExact: () => seats === 2 }),
  };
}

export function pigExplainerSolver(rules: PigRules, setup: Setup): PigSolver<Explainer<PigContext, PigMove>> {
  const solver = pigSolver(rules, setup);
  return { ...solver, open: (table) => pigExplainer(rollOdds(rules), solver.open(table)) };
}

/** Losing rolls lead back to earlier positions, so the table is swept until it settles. */
async function iterateValues(odds: RollOdds, target: number, progress: Progress): Promise<Float64Array> {
  const table = new Float64Array(target * target).fill(0.5);
  const turn = new TurnValues(odds, target, table);
  for (let error = 1, sweeps = 0; error > SETTLED; sweeps++) {
    if (sweeps === MOST_SWEEPS)
      refuse(
        "unsupported",
        `its values do not settle within the limit of ${groupDigits(MOST_SWEEPS)} sweeps`,
      );
    const share = Math.log(error) / Math.log(SETTLED);
    error = 0;
    // From the end of the game to its start, so that most positions see fresh values.
    for (let high = target - 1; high >= 0; high--) {
      error = Math.max(error, sweepRow(turn, target, table, high, sweeps < HURRIED_SWEEPS));
      await progress(share);
    }
  }
  return table;
}

function asChance(value: number): number {
  return Math.max(0, Math.min(1, value));
}

/** Corrects the positions whose higher bank is `high`. Gives the largest error met. */
function sweepRow(
  turn: TurnValues,
  target: number,
  table: Float64Array,
  high: number,
  isHurried: boolean,
): number {
  let largest = 0;
  for (let low = high; low >= 0; low--) {
    const ahead = high * target + low;
    const behind = low * target + high;
    turn.plan(high, low);
    const aheadError = turn.rolling(0) - itemAt(table, ahead);
    const aheadRisk = isHurried ? turn.riskOfLosingTurn : 0;
    turn.plan(low, high);
    const behindError = turn.rolling(0) - itemAt(table, behind);
    const behindRisk = isHurried ? turn.riskOfLosingTurn : 0;
    // A lost turn leads from each of the two to the other, so they are corrected together, by Newton's method.
    const echo = 1 - aheadRisk * behindRisk;
    table[ahead] = asChance(itemAt(table, ahead) + (aheadError - aheadRisk * behindError) / echo);
    if (low < high)
      table[behind] = asChance(itemAt(table, behind) + (behindError - behindRisk * aheadError) / echo);
    largest = Math.max(largest, Math.abs(aheadError), Math.abs(behindError));
  }
  return largest;
}

function valuationOf(odds: RollOdds, target: number, table: Float64Array): SolverValues<PigContext, PigMove> {
  const turn = new TurnValues(odds, target, table);
  const many = manyPlayerValuation(odds, target, table);
  let planned = -1;

  function moveValue(context: PigContext, move: PigMove): number {
    if (context.banks.length > 2) return many.moveValue(context, move);
    const bank = bankOf(context);
    const rival = rivalBankOf(context);
    const index = bank * target + rival;
    // The stored value, and not one a sweep newer, so that a turn is worth what the last pass promised.
    if (context.points === 0 && move.type === "roll") return itemAt(table, index);
    if (planned !== index) turn.plan(bank, rival);
    planned = index;
    return move.type === "pass" ? turn.passing(context.points) : turn.rolling(context.points);
  }

  return {
    unit: "win-chance",
    moveValue,
    // Where no roll can lose, rolling on is as sure a win as passing, and would never end.
    ...(odds.loseTurn + odds.loseAll === 0 && {
      tieBreak: (_: PigContext, { type }: PigMove) => Number(type === "pass"),
    }),
    kindOfMistake: ({ type }) => (type === "pass" ? "passing too soon" : "rolling once too often"),
    value(state, seat) {
      const { awaits, context } = state;
      if (awaits === "nothing") return wins(itemAt(context.banks, seat), target) ? 1 : 0;
      const open = MOVES.filter((move) => awaits === "move" || move.type === "roll");
      const chance = Math.max(...open.map((move) => moveValue(context, move)));
      if (seat === context.seat) return chance;
      return (1 - chance) * (context.banks.length > 2 ? many.partOfRest(context, seat) : 1);
    },
  };
}
