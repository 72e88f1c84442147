// Temporal-difference learning, with every seat played by the network that is being trained.
import type { ChartState } from "@dicelog/engine/game";
import { RunningMean } from "../../statistics.js";
import type { Stepper } from "../positions/stepper.js";
import { STEPS_IN_A_SLICE, type Task } from "../task.js";
import type { Critic, Values } from "./critic.js";
import { Lookahead } from "./lookahead.js";
import { type Pace, Pool } from "./pool.js";

const RATE = { first: 0.002, last: 0.00005 };
const LAMBDA = { first: 0.6, last: 0 };
/** In a thousand. Play is mostly aimless at first, and in a game that drags, so that games come to an end. */
const EXPLORING = { usual: 30, lost: 500, warmUp: 0.03 };
const MOST_RANDOM_MOVES = 40;

/**
 * From this share of the course on, a throw with so few outcomes is learned from all of them, which takes the noise out of its target.
 * A very short course needs its steps for more games.
 */
const AVERAGING = { from: 0.4, leastSteps: 500_000, mostOutcomes: 8 };

/** What the work costs, in steps of short rules. These are rough ratios of their times. */
const COST = { stepByHand: 0.4, reading: 0.08, readingLearned: 0.015, batchRow: 0.01, batch: 30 };

export interface Course {
  /** In steps. */
  readonly budget: number;
  /** A game of more throws than this is dragging, and at twice as many it is given up. */
  readonly longGame: number;
  /** Shown each position that is learned from, and each end of a game. */
  readonly onPosition?: (state: ChartState) => void;
}

export interface Played {
  readonly games: number;
  /** How many of the last games dragged, as a share. */
  readonly dragging: number;
  /** Of the final scores in the last part of the course. */
  readonly deviation: number;
}

/** Results are passed back quickly at first, and steadily later. After only a few games, a network would learn their winners by heart. */
function paceAt(share: number, games: number): Pace {
  const between = ({ first, last }: typeof RATE): number => first + (last - first) * share;
  return { rate: between(RATE), lambda: between(LAMBDA), trust: Math.max(0.1, Math.min(1, games / 15_000)) };
}

/** Random moves, up to the next throw. */
function wander(stepper: Stepper, from: ChartState): ChartState {
  let state = from;
  for (let moves = 0; state.awaits === "move" && moves < MOST_RANDOM_MOVES; moves++)
    state = stepper.step(state, stepper.anyInput(state));
  return state;
}

export function* selfPlay(
  stepper: Stepper,
  critic: Critic,
  { budget, longGame, onPosition }: Course,
): Task<Played> {
  const { game, below } = stepper;
  const [lookahead, pool, opening] = [new Lookahead(stepper, critic), new Pool(critic), stepper.start()];
  let [state, length, games, dragging] = [opening, 0, 0, 0];
  const [earlierSteps, stepCost] = [stepper.steps, game.declared ? 1 : COST.stepByHand];
  const finals = new RunningMean();
  let [learning, due] = [0, 0];
  const work = (): number =>
    learning + stepCost * (stepper.steps - earlierSteps) + COST.reading * critic.readings;

  const bestAfter = (thrown: ChartState): { readonly end: ChartState; readonly values: Values } =>
    thrown.awaits === "move"
      ? lookahead.bestFrom(thrown)
      : { end: thrown, values: critic.valuesOf(thrown, stepper.winners) };

  function meanAfter(from: ChartState): Values | undefined {
    const throws = from.awaits === "dice" && stepper.throwsIn(from);
    if (!throws || throws.size > AVERAGING.mostOutcomes) return undefined;
    const means: number[] = [];
    for (const { event, chance } of throws.all)
      for (const [place, value] of bestAfter(stepper.step(from, event)).values.entries())
        means[place] = (means[place] ?? 0) + chance * value;
    return means;
  }

  while (work() < budget) {
    const share = work() / budget;
    const thrown = state.awaits === "dice" ? stepper.step(state, stepper.anyInput(state)) : state;
    const { end, values } = bestAfter(thrown);
    const isLost = ++length > longGame || share < EXPLORING.warmUp;
    const explores = thrown.awaits === "move" && below(1000) < (isLost ? EXPLORING.lost : EXPLORING.usual);
    const next = explores ? wander(stepper, thrown) : end;
    const isOver = next.awaits === "nothing" || length > 2 * longGame;
    const mean =
      share > Math.max(AVERAGING.from, AVERAGING.leastSteps / budget) ? meanAfter(state) : undefined;
    pool.add(state, mean ?? values, !mean && !explores && !isOver);
    onPosition?.(state);
    state = isOver ? opening : next;
    if (next.awaits === "nothing") {
      onPosition?.(next);
      if (share > 0.8) for (const score of game.standing(next.context).scores) finals.add(score);
    }
    if (isOver) {
      dragging += (Number(length > longGame) - dragging) / Math.min(++games, 50);
      length = 0;
    }
    if (pool.isReady)
      for (const readings of pool.train(paceAt(share, games), below)) {
        learning += COST.readingLearned * readings + COST.batch + COST.batchRow * critic.network.rows;
        yield share;
      }
    if (stepper.steps < due) continue;
    due = stepper.steps + STEPS_IN_A_SLICE;
    yield share;
  }
  return { games, dragging, deviation: finals.deviation };
}
