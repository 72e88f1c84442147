import { itemAt, range } from "@dicelog/engine";

export interface PlayerTally {
  wins: number;
  ties: number;
  /** How many games ended on each score. */
  readonly scores: Map<number, number>;
  /** Against each player: the seeds on which this one won more rotations. */
  readonly ahead: number[];
}

/** Whole numbers only, so that tallies add up to the same in any order and any grouping. */
export interface Tally {
  seeds: number;
  games: number;
  readonly players: readonly PlayerTally[];
}

/** How a game ended, by player and not by seat. */
export interface Finish {
  readonly winners: readonly number[];
  readonly scores: readonly number[];
}

export function emptyTally(players: number): Tally {
  const empty = (): PlayerTally => ({ wins: 0, ties: 0, scores: new Map(), ahead: Array(players).fill(0) });
  return { seeds: 0, games: 0, players: range(players).map(empty) };
}

function countScore({ scores }: PlayerTally, score: number, games: number): void {
  scores.set(score, (scores.get(score) ?? 0) + games);
}

/** Counts the games that were played on one seed. */
export function countSeed(tally: Tally, finishes: readonly Finish[]): void {
  tally.seeds++;
  tally.games += finishes.length;
  const wins = tally.players.map((player, index) => {
    const before = player.wins;
    for (const { winners, scores } of finishes) {
      if (winners.includes(index)) player[winners.length === 1 ? "wins" : "ties"]++;
      countScore(player, itemAt(scores, index), 1);
    }
    return player.wins - before;
  });
  tally.players.forEach(({ ahead }, index) => {
    wins.forEach((rivalWins, rival) => {
      if (itemAt(wins, index) > rivalWins) ahead[rival] = itemAt(ahead, rival) + 1;
    });
  });
}

export function addTally(tally: Tally, more: Tally): void {
  tally.seeds += more.seeds;
  tally.games += more.games;
  for (const [index, player] of tally.players.entries()) {
    const { wins, ties, scores, ahead } = itemAt(more.players, index);
    player.wins += wins;
    player.ties += ties;
    for (const [score, games] of scores) countScore(player, score, games);
    for (const [rival, seeds] of ahead.entries()) player.ahead[rival] = itemAt(player.ahead, rival) + seeds;
  }
}
