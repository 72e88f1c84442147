import { itemAt, type Options } from "@dicelog/engine";
import type { Plan } from "./simulation.js";
import { type Interval, signTest, spreadOf, wilsonInterval } from "./statistics.js";
import type { Tally } from "./tally.js";

const SIGNIFICANCE = 0.05;

export interface Standing {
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

export interface Standings {
  readonly game: string;
  readonly options: Options;
  readonly seed: string;
  readonly seeds: number;
  readonly games: number;
  readonly players: readonly Standing[];
  readonly comparisons?: readonly Comparison[];
}

/** The rotations of one seed share their dice, so the seed and not the game is the independent trial. */
function compare({ players }: Plan, tally: Tally): readonly Comparison[] {
  const pairs = players.flatMap((_, one) =>
    [...players.keys()].slice(one + 1).map((other) => ({ one, other })),
  );
  const lead = (player: number, rival: number): number => itemAt(itemAt(tally.players, player).ahead, rival);
  return pairs.map(({ one, other }) => {
    const p = signTest(lead(one, other), lead(other, one));
    return {
      players: [itemAt(players, one).name, itemAt(players, other).name],
      ahead: [lead(one, other), lead(other, one)],
      p,
      significant: p < SIGNIFICANCE / pairs.length,
    };
  });
}

export function standingsOf(plan: Plan, tally: Tally): Standings {
  const { game, options, seed } = plan;
  const { seeds, games } = tally;
  const players = tally.players.map(({ wins, ties, scores: counts }, index): Standing => {
    const scores = [...counts].sort(([a], [b]) => a - b);
    const { mean, deviation } = spreadOf(scores);
    return {
      name: itemAt(plan.players, index).name,
      wins,
      ties,
      meanScore: mean,
      deviation,
      winInterval: wilsonInterval(wins, games),
      tieInterval: wilsonInterval(ties, games),
      scores,
    };
  });
  return {
    game,
    options,
    seed,
    seeds,
    games,
    players,
    ...(plan.rotate && { comparisons: compare(plan, tally) }),
  };
}
