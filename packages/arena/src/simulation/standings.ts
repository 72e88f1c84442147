import { itemAt, sum } from "@dicelog/engine/basics";
import type { Options } from "@dicelog/engine/game";
import { type Interval, SIGNIFICANCE, signTest, spreadOf } from "@dicelog/solver";
import { pairsOf, type SimulationPlan } from "./simulation.js";
import { intervalOf, type Tally } from "./tally.js";

export interface BotRecord {
  readonly name: string;
  /** Games won outright. */
  readonly wins: number;
  readonly ties: number;
  readonly meanScore: number;
  readonly deviation: number;
  readonly winInterval: Interval;
  readonly tieInterval: Interval;
  /** Each final score, ascending, with how often it came. */
  readonly scores: readonly (readonly [score: number, games: number])[];
}

export interface Comparison {
  readonly players: readonly [string, string];
  /** The seeds on which each won more rotations than the other. */
  readonly ahead: readonly [number, number];
  readonly p: number;
  readonly significant: boolean;
}

/** One pair of a round robin. */
export interface Pairing extends Comparison {
  readonly games: number;
  readonly wins: readonly [number, number];
  readonly ties: number;
  readonly winIntervals: readonly [Interval, Interval];
}

export interface Standings {
  readonly game: string;
  readonly options: Options;
  readonly seed: string;
  readonly seeds: number;
  readonly games: number;
  readonly players: readonly BotRecord[];
  readonly comparisons?: readonly Comparison[];
  readonly pairs?: readonly Pairing[];
}

/** The rotations of one seed share their dice, so the seed and not the game is the independent trial. */
function pairingsOf({ players }: SimulationPlan, tally: Tally): readonly Pairing[] {
  const pairs = pairsOf(players.length);
  const games = 2 * tally.seeds;
  return pairs.map(([one, other]) => {
    const first = itemAt(itemAt(tally.players, one).against, other);
    const second = itemAt(itemAt(tally.players, other).against, one);
    const p = signTest(first.ahead, second.ahead);
    return {
      players: [itemAt(players, one).name, itemAt(players, other).name],
      games,
      wins: [first.wins.sum, second.wins.sum],
      ties: first.ties.sum,
      winIntervals: [intervalOf(tally, first.wins, games), intervalOf(tally, second.wins, games)],
      ahead: [first.ahead, second.ahead],
      p,
      significant: p < SIGNIFICANCE / pairs.length,
    };
  });
}

/** In a round robin, a bot sits out the games of other pairs. */
export function gamesOf({ scores }: Pick<BotRecord, "scores">): number {
  return sum(scores.map(([, games]) => games));
}

export function standingsOf(plan: SimulationPlan, tally: Tally): Standings {
  const { game, options, seed } = plan;
  const { seeds, games } = tally;
  const players = tally.players.map(({ games: played, wins, ties, scores: counts }, index): BotRecord => {
    const scores = [...counts].sort(([a], [b]) => a - b);
    const { mean, deviation } = spreadOf(scores);
    return {
      name: itemAt(plan.players, index).name,
      wins: wins.sum,
      ties: ties.sum,
      meanScore: mean,
      deviation,
      winInterval: intervalOf(tally, wins, played),
      tieInterval: intervalOf(tally, ties, played),
      scores,
    };
  });
  const pairs = plan.rotate ? pairingsOf(plan, tally) : undefined;
  return {
    game,
    options,
    seed,
    seeds,
    games,
    players,
    ...(pairs && {
      comparisons: pairs.map(({ players, ahead, p, significant }) => ({ players, ahead, p, significant })),
    }),
    ...(plan.roundRobin && { pairs }),
  };
}
