// Bellman's equations: under best play, a position is worth its best move, or the mean of its throws.
import { itemAt, range } from "@dicelog/engine/basics";
import { bestAmong, type ChartState, type Move } from "@dicelog/engine/game";
import { shareOf } from "../contest.js";
import type { Valuation } from "../values.js";
import { nameOfState, type Stepper } from "./positions/stepper.js";

/** Solvers stop sweeping at about 1e-10, and their errors add up over a game. */
const SLACK = 1e-7;

/** A solver that is slow to give each value is still checked within a second or so. */
const MOST_STEPS = 20_000;

function differ(one: number, other: number): boolean {
  return !(Math.abs(one - other) <= SLACK * Math.max(1, Math.abs(one)));
}

/** How a valuation breaks the equations at this state, if it does. `visit` is shown each state that follows. */
export function inconsistencyAt(
  stepper: Stepper,
  valuation: Valuation,
  state: ChartState,
  visit?: (next: ChartState) => void,
): string | undefined {
  const { game, setup } = stepper;
  const seats = range(setup.seats);
  function valuesAfter(input: Move): readonly number[] {
    const next = stepper.step(state, input);
    const { winners } = stepper;
    if (!winners) visit?.(next);
    if (!winners) return seats.map((seat) => valuation.value(next, seat));
    const { scores } = game.standing(next.context);
    return valuation.unit === "points"
      ? scores
      : seats.map((seat) => shareOf(winners, seat, valuation.contest ?? "rivals"));
  }

  const place = `in the state ${nameOfState(state)}`;
  let expected = seats.map(() => 0);
  if (state.awaits === "dice") {
    for (const { event, chance } of stepper.throwsIn(state).all)
      expected = valuesAfter(event).map((value, seat) => itemAt(expected, seat) + chance * value);
  } else {
    const mover = game.standing(state.context).seat;
    const moves = stepper.movesIn(state);
    const best = bestAmong(valuation, state, moves);
    for (const move of moves) {
      const [given, after] = [valuation.moveValue(state.context, move, state), valuesAfter(move)];
      if (differ(given, itemAt(after, mover)))
        return `${place}, ${game.notation.format(move)} is valued at ${given}, but leads to a position worth ${after[mover]}`;
      if (move === best) expected = [...after];
    }
  }
  const wrong = seats.find((seat) => differ(valuation.value(state, seat), itemAt(expected, seat)));
  const source = state.awaits === "dice" ? "its throws are worth on average" : "its best move is worth";
  return wrong === undefined
    ? undefined
    : `${place}, seat ${wrong} has the value ${valuation.value(state, wrong)}, but ${source} ${expected[wrong]}`;
}

/** Whether the equations hold in every position of a game, which must be small for that to be seen. */
export function holdsEverywhere(stepper: Stepper, valuation: Valuation): boolean {
  const waiting = new Map<string, ChartState>();
  const reach = (state: ChartState): unknown => waiting.set(`${stepper.wholePrintOf(state)}`, state);
  reach(stepper.start());
  for (const state of waiting.values()) {
    const cost = state.awaits === "dice" ? stepper.throwsIn(state).size : 0;
    if (state.awaits === "nothing" || stepper.steps + cost > MOST_STEPS) return false;
    if (inconsistencyAt(stepper, valuation, state, reach)) return false;
  }
  return true;
}
