// What a network makes of a position.
import {
  type ChartState,
  type Game,
  type Setup,
  type Standing,
  scoringOf,
  signOf,
} from "@dicelog/engine/game";
import { type Contest, shareOf } from "../../contest.js";
import type { WholeGoal } from "../../values.js";
import { nameOfState } from "../positions/stepper.js";
import { Encoder } from "./encoder.js";
import { Network } from "./network.js";
import type { Shape } from "./shape.js";

/** Each seat's final score. For the goal of winning, each seat's share of the win comes before those. */
export type Values = readonly number[];

/** What a survey of a game has found, which fixes its network's inputs and outputs. */
export interface Layout {
  /** Whether positions are read from the game's key, or from the whole context. */
  readonly readsKey: boolean;
  readonly position: Shape;
  readonly state: Shape;
  readonly seat: Shape;
  /** How far a seat is ahead of its best rival. */
  readonly lead: Shape;
  readonly contest: Contest;
  /** The points that an output of 1 stands for. */
  readonly scale: number;
  /** 1 if no score was seen to fall, -1 if none was seen to rise, and else 0. */
  readonly trend: number;
  /** How far the final scores of one game usually lie from their mean. */
  readonly spread: number;
}

export function leadOf(scores: readonly number[], seat: number, sign: number): number {
  let best = Number.NEGATIVE_INFINITY;
  for (let other = 0; other < scores.length; other++)
    if (other !== seat) best = Math.max(best, sign * (scores[other] ?? 0));
  return scores.length > 1 ? sign * (scores[seat] ?? 0) - best : 0;
}

/** Keeps a chance from rounding to 0 or 1, where better and worse moves would look alike. */
const SUREST = 15;

/**
 * The network gives the points still to come for each seat, from the mover's on. For winning it also gives each seat's odds, and the weight
 * that those points have in the odds. Points teach it something at every turn, and a win only once in a game.
 */
export class Critic {
  readonly network = new Network();
  /** What a value is multiplied by, so that more is better. */
  readonly sign: number;
  /** How many readings it has taken, which is a measure of its work. */
  readings = 0;
  readonly #outputs: number;
  /** Turns final points into odds, at the usual weight. */
  readonly #oddsForAPoint: number;
  readonly #encoder: Encoder;
  readonly #encode: (state: ChartState, standing: Standing) => void;

  constructor(
    readonly game: Game,
    readonly setup: Setup,
    readonly goal: WholeGoal,
    readonly layout: Layout,
  ) {
    const encoder = new Encoder(this.network, setup.seats);
    const scoreSign = signOf(scoringOf(game, setup.seats));
    const [name, seat] = [encoder.partFor(layout.state), encoder.partFor(layout.seat)];
    const leads = Array.from({ length: setup.seats === 2 ? 1 : setup.seats }, () =>
      encoder.partFor(layout.lead),
    );
    const position = encoder.partFor(layout.position);
    this.sign = goal === "points" ? scoreSign : 1;
    this.#outputs = goal === "win" ? 2 * setup.seats + 1 : setup.seats;
    this.#oddsForAPoint = layout.contest !== "together" && layout.spread > 0 ? scoreSign / layout.spread : 0;
    this.#encoder = encoder;
    this.#encode = (state, { seat: mover, scores }) => {
      encoder.read(name, nameOfState(state));
      encoder.read(seat, mover);
      for (let place = 0; place < leads.length; place++)
        encoder.read(leads[place], leadOf(scores, (mover + place) % scores.length, scoreSign));
      encoder.read(position, layout.readsKey ? game.key?.(state.context) : state.context);
    };
  }

  /** Puts a position's readings among the network's inputs, from `first` on. Gives where they end. */
  encode(state: ChartState, standing: Standing, first: number): number {
    this.#encoder.begin(first, standing.seat);
    this.#encode(state, standing);
    this.readings += this.#encoder.end - first;
    return this.#encoder.end;
  }

  /** `winners` are those of the step that led here. */
  valuesOf(state: ChartState, winners: readonly number[] | undefined): Values {
    const standing = this.game.standing(state.context);
    const { scores } = standing;
    if (state.awaits !== "nothing")
      return this.#valuesIn(0, this.encode(state, standing, 0), standing, this.layout.trend);
    if (this.goal === "points") return scores;
    return [...scores.map((_, seat) => shareOf(winners ?? [], seat, this.layout.contest)), ...scores];
  }

  /** Adds to the network's gradients: those of squared error for points, and of cross-entropy for chances, which counts by `trust`. */
  criticise(first: number, end: number, standing: Standing, target: Values, trust: number): void {
    const { results } = this.network;
    const values = this.#valuesIn(first, end, standing, 0);
    const seats = standing.scores.length;
    const points = values.length - seats;
    const errorAt = (place: number): number => (values[place] ?? 0) - (target[place] ?? 0);
    const mean = this.#meanPoints(values);
    let weightSlope = 0;
    for (let place = 0; place < seats; place++) {
      const seat = (standing.seat + place) % seats;
      results[place] = errorAt(points + seat) / this.layout.scale;
      if (points === 0) continue;
      results[seats + place] = trust * errorAt(seat);
      weightSlope += errorAt(seat) * this.#oddsForAPoint * ((values[points + seat] ?? 0) - mean);
    }
    if (points > 0) results[2 * seats] = trust * weightSlope;
    this.network.backward(first, end, this.#outputs);
  }

  #meanPoints(values: Values): number {
    const { seats } = this.setup;
    let total = 0;
    for (let place = values.length - seats; place < values.length; place++) total += values[place] ?? 0;
    return total / seats;
  }

  #valuesIn(first: number, end: number, { seat: mover, scores }: Standing, trend: number): Values {
    const { results, forward, exp } = this.network;
    const { contest, scale } = this.layout;
    const seats = scores.length;
    forward(first, end, this.#outputs);
    const values: number[] = [];
    if (this.goal === "win") for (let seat = 0; seat < seats; seat++) values.push(0);
    for (let seat = 0; seat < seats; seat++) {
      const toCome = results[(seat + seats - mover) % seats] ?? 0;
      // A player who hoped to turn the score back would never end the game.
      values.push((scores[seat] ?? 0) + scale * toCome * (trend * toCome < 0 ? -0.01 : 1));
    }
    if (this.goal === "points") return values;

    const weight = this.#oddsForAPoint * (1 + (results[2 * seats] ?? 0));
    const mean = this.#meanPoints(values);
    let total = 0;
    for (let seat = 0; seat < seats; seat++) {
      const own = results[seats + ((seat + seats - mover) % seats)] ?? 0;
      const logit = own + weight * ((values[seats + seat] ?? 0) - mean);
      const odds = exp(Math.max(-SUREST, Math.min(SUREST, logit)));
      values[seat] = odds;
      total += odds;
    }
    for (let seat = 0; seat < seats; seat++)
      values[seat] = (values[seat] ?? 0) / (contest === "rivals" ? total : 1 + (values[seat] ?? 0));
    return values;
  }
}
