// What a learned player really achieves, by itself and against other bots. A network's own opinion of itself is no evidence.
import { isRefusal, itemAt, range, refuse } from "@dicelog/engine/basics";
import {
  type ChartState,
  type Game,
  type Move,
  ownBotNames,
  type Progress,
  type Setup,
  type Strategy,
  signOf,
  strategyNamed,
} from "@dicelog/engine/game";
import { bestPlayBy, type Preparing } from "../../bots/best-play.js";
import { shareOf } from "../../contest.js";
import { type Interval, meanInterval, RunningMean, wilsonInterval } from "../../statistics.js";
import type { Valuation } from "../../values.js";
import { chanceFrom } from "../playouts.js";
import { Stepper } from "../positions/stepper.js";
import { FOR_A_HINT, turnValuation } from "../turn/planner.js";

/** A mean score, or a share of the wins. */
export interface Achievement {
  readonly games: number;
  readonly mean: number;
  readonly interval: Interval;
}

export interface Trial {
  readonly bot: string;
  /** Against rivals, what the learned player takes from this bot. Otherwise, what this bot achieves in its place. Absent if no game ended in time. */
  readonly result?: Achievement;
  /** Whether the bot is clearly better than the learned player. */
  readonly isStronger: boolean;
}

export interface Trials {
  /** The first seat's, with the learned player in every seat. */
  readonly own?: Achievement;
  /** Whether each trial sets the learned player against the bot. */
  readonly areDuels: boolean;
  readonly trials: readonly Trial[];
}

/** For each trial at an effort of 1. Planning a turn takes far more steps than any other bot does. */
const MOST = { games: 4000, steps: 800_000, planningSteps: 4_000_000 };

class RationedStepper extends Stepper {
  left = 0;

  override step(state: ChartState, input: Move): ChartState {
    if (this.left-- <= 0) refuse("limit", "the trial has used its steps", { code: "too-big" });
    return super.step(state, input);
  }
}

type Player = Preparing<Strategy>;

class Arena {
  readonly stepper: RationedStepper;
  readonly valuation: Valuation;
  readonly learned: Player;

  constructor(
    readonly game: Game,
    readonly setup: Setup,
    valuationOn: (stepper: Stepper) => Valuation,
  ) {
    this.stepper = new RationedStepper(game, setup, { isAudited: false });
    this.valuation = valuationOn(this.stepper);
    this.learned = bestPlayBy(this.valuation);
  }

  /** `own` takes each seat in turn, unless all the seats are its. */
  async achieved(
    own: Player,
    others: Player,
    steps: number,
    progress: Progress,
  ): Promise<Achievement | undefined> {
    const { stepper, setup, valuation } = this;
    const results = new RunningMean();
    const report = (): ReturnType<Progress> =>
      progress(Math.max(1 - stepper.left / steps, results.trials / MOST.games));
    stepper.left = steps;
    try {
      while (results.trials < MOST.games) {
        const seat = own === others ? 0 : results.trials % setup.seats;
        results.add(
          await this.#result(
            range(setup.seats).map((one) => (one === seat ? own : others)),
            seat,
            report,
          ),
        );
      }
    } catch (error) {
      // A turn that cannot be planned ends that trial too.
      if (!isRefusal(error) || !(error.problem.code === "too-big" || error.problem.kind === "unsupported"))
        throw error;
    }
    const { trials: games, mean, deviation } = results;
    if (games < 2) return undefined;
    const interval =
      valuation.unit === "points"
        ? meanInterval(mean, deviation, games)
        : wilsonInterval(mean * games, games);
    return { games, mean, interval };
  }

  async #result(
    players: readonly Player[],
    seat: number,
    report: () => ReturnType<Progress>,
  ): Promise<number> {
    const { game, stepper, valuation } = this;
    let state = stepper.start();
    while (state.awaits !== "nothing") {
      const now = state;
      const player = now.awaits === "move" ? itemAt(players, game.standing(now.context).seat) : undefined;
      const waiting = player?.prepare?.(now, { onProgress: report }) ?? report();
      if (waiting) await waiting;
      state = stepper.step(
        now,
        player?.choose(now.context, () => stepper.movesIn(now), now, chanceFrom(stepper.below)) ??
          stepper.anyInput(now),
      );
    }
    return valuation.unit === "points"
      ? itemAt(game.standing(state.context).scores, seat)
      : shareOf(stepper.winners ?? [], seat, valuation.contest ?? "rivals");
  }
}

/** Tries the game's own bots, and planning each turn. `valuationOn` gives the learned values, worked out with that stepper. */
export async function trialsOf(
  game: Game,
  setup: Setup,
  valuationOn: (stepper: Stepper) => Valuation,
  effort: number,
  progress: Progress,
): Promise<Trials> {
  const arena = new Arena(game, setup, valuationOn);
  const { learned, valuation, stepper } = arena;
  const own = ownBotNames(game).flatMap((bot) =>
    [strategyNamed(game.bots, bot) ?? []].flat().map((player) => ({ bot, player, steps: MOST.steps })),
  );
  const planner = {
    bot: "greedy",
    player: bestPlayBy(turnValuation(stepper, FOR_A_HINT)),
    steps: MOST.planningSteps,
  };
  const rivals = [...own, ...(strategyNamed(game.bots, planner.bot) ? [] : [planner])];
  const stage =
    (place: number): Progress =>
    (share) =>
      progress((place + share) / (rivals.length + 1));

  const alone = await arena.achieved(learned, learned, effort * MOST.steps, stage(0));
  const areDuels = setup.seats > 1 && valuation.contest === "rivals" && valuation.unit === "win-chance";
  const sign = signOf(valuation);
  const ends = ({ interval }: Achievement): number[] => interval.map((end) => sign * end);
  const trials: Trial[] = [];
  for (const [place, { bot, player, steps }] of rivals.entries()) {
    const result = await arena.achieved(
      areDuels ? learned : player,
      player,
      effort * steps,
      stage(place + 1),
    );
    const isStronger = areDuels
      ? result && result.interval[1] < 1 / setup.seats
      : result && alone && Math.min(...ends(result)) > Math.max(...ends(alone));
    trials.push({ bot, result, isStronger: isStronger === true });
  }
  return { own: alone, areDuels, trials };
}
