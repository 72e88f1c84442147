import { itemAt } from "@dicelog/engine/basics";
import type { Options, Unit } from "@dicelog/engine/game";
import { type Interval, SIGNIFICANCE, signTest, widenedBy } from "@dicelog/solver";
import { pairsOf } from "../simulation/simulation.js";
import { shareIn } from "../simulation/tally.js";
import type { Entrant } from "./entrant.js";
import type { Tournament } from "./tournament.js";

export interface Mistakes {
  /** For each game, in the results' `unit`. */
  readonly cost: number;
  readonly interval: Interval;
  /** The kind of mistake that cost the most. */
  readonly habit: string | null;
}

export interface Place {
  readonly name: string;
  /** From 1. Bots with the same share have the same rank. */
  readonly rank: number;
  /** The share of all the bot's games that it won, with a draw as half a win. */
  readonly share: number;
  readonly interval: Interval;
  readonly forfeits: number;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  /** Whether the games leave it in doubt that it is better than the next one down. */
  readonly levelWithNext: boolean;
  readonly mistakes?: Mistakes;
}

export interface PairResult {
  readonly players: readonly [string, string];
  readonly games: number;
  readonly wins: readonly [number, number];
  readonly draws: number;
  /** How many of the draws were games that never ended. */
  readonly endless: number;
}

export interface Results {
  readonly game: string;
  readonly options: Options;
  readonly seed: string;
  readonly seeds: number;
  readonly games: number;
  /** Absent unless the game is solved. */
  readonly unit?: Unit;
  readonly standings: readonly Place[];
  readonly pairs: readonly PairResult[];
}

function mistakesOf({ cost, costBySeed, costOfKinds }: Entrant): Mistakes {
  const { mean } = cost;
  const [low, high] = widenedBy(costBySeed, widenedBy(cost, [mean, mean], mean), mean);
  const [habit = null] = [...costOfKinds].sort(([, a], [, b]) => b - a)[0] ?? [];
  return { cost: mean, interval: [Math.max(0, low), high], habit };
}

export function resultsOf({ plan, entrants, tally, valuation }: Tournament): Results {
  const { seeds, games } = tally;
  const ranked = entrants
    .map((entrant, index) => ({
      entrant,
      index,
      ...itemAt(tally.players, index),
      ...shareIn(tally, index, valuation?.contest),
    }))
    .sort((a, b) => b.share - a.share);
  type Ranked = (typeof ranked)[number];

  /** Two bots have played the same seeds against the same field, so they are compared seed by seed. */
  function isAhead(one: Ranked, other: Ranked): boolean {
    const [ahead = 0, behind = 0] = [
      one.entrant.ahead.get(other.entrant),
      other.entrant.ahead.get(one.entrant),
    ];
    return one.interval[0] > other.interval[1] || (ahead > behind && signTest(ahead, behind) < SIGNIFICANCE);
  }

  const standings = ranked.map((one, place): Place => {
    const { entrant, share, interval } = one;
    const next = ranked[place + 1];
    return {
      name: entrant.player.name,
      rank: 1 + ranked.findIndex((other) => other.share === share),
      share,
      interval,
      forfeits: entrant.forfeits,
      games: one.games,
      wins: one.wins.sum,
      draws: one.ties.sum,
      levelWithNext: next !== undefined && !isAhead(one, next),
      ...(entrant.cost.trials > 0 && { mistakes: mistakesOf(entrant) }),
    };
  });
  const pairs = pairsOf(ranked.length).map(([first, second]): PairResult => {
    const [one, other] = [itemAt(ranked, first), itemAt(ranked, second)];
    const { games, wins, ties } = itemAt(one.against, other.index);
    return {
      players: [one.entrant.player.name, other.entrant.player.name],
      games,
      wins: [wins.sum, itemAt(other.against, one.index).wins.sum],
      draws: ties.sum,
      endless: one.entrant.endless.get(other.entrant) ?? 0,
    };
  });
  return {
    game: plan.game.name,
    options: plan.options,
    seed: plan.seed,
    seeds,
    games,
    unit: valuation?.unit,
    standings,
    pairs,
  };
}
