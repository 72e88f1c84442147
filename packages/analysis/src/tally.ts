import { addTo, itemAt, range } from "@dicelog/engine/basics";
import type { Contest } from "./contest.js";

/** How one player has done against one other. */
export interface Duel {
  /** The seeds on which this one won more rotations. */
  ahead: number;
  /** Of the games that both played. */
  wins: number;
  ties: number;
}

/** A win is this many parts, so that up to ten players can share it in whole numbers. */
const PARTS_OF_WIN = 2520;

export interface PlayerTally {
  wins: number;
  ties: number;
  parts: number;
  /** How many games ended on each score. */
  readonly scores: Map<number, number>;
  readonly against: readonly Duel[];
}

/** Whole numbers only, so that tallies add up to the same in any order and any grouping. */
export interface Tally {
  seeds: number;
  games: number;
  /** Games that nobody won. */
  unwon: number;
  /** Games that some won and others lost. */
  divided: number;
  readonly players: readonly PlayerTally[];
}

/** How a game ended, by seat. `lineUp` says which player had each. */
export interface Finish {
  readonly lineUp: readonly number[];
  readonly winners: readonly number[];
  readonly scores: readonly number[];
}

export function emptyTally(players: number): Tally {
  const duels = (): Duel[] => range(players).map(() => ({ ahead: 0, wins: 0, ties: 0 }));
  return {
    seeds: 0,
    games: 0,
    unwon: 0,
    divided: 0,
    players: range(players).map(() => ({ wins: 0, ties: 0, parts: 0, scores: new Map(), against: duels() })),
  };
}

/** Counts the games that one group of players played on one seed. */
export function countGames(tally: Tally, finishes: readonly Finish[]): void {
  const wins = tally.players.map(() => 0);
  tally.games += finishes.length;
  for (const { lineUp, winners, scores } of finishes) {
    if (winners.length === 0) tally.unwon++;
    else if (winners.length < lineUp.length) tally.divided++;
    lineUp.forEach((index, seat) => {
      const player = itemAt(tally.players, index);
      addTo(player.scores, itemAt(scores, seat), 1);
      if (!winners.includes(seat)) return;
      const result = winners.length === 1 ? "wins" : "ties";
      player[result]++;
      player.parts += PARTS_OF_WIN / winners.length;
      for (const rival of lineUp) itemAt(player.against, rival)[result]++;
      if (result === "wins") wins[index] = itemAt(wins, index) + 1;
    });
  }
  const group = itemAt(finishes, 0).lineUp;
  for (const index of group) {
    for (const rival of group)
      if (itemAt(wins, index) > itemAt(wins, rival))
        itemAt(itemAt(tally.players, index).against, rival).ahead++;
  }
}

/** A player's wins. Rivals split a shared one, and those who win together each have all of it. */
export function winsIn({ wins, ties, parts }: PlayerTally, contest: Contest | undefined): number {
  return contest === "together" ? wins + ties : parts / PARTS_OF_WIN;
}

export function addTally(tally: Tally, more: Tally): void {
  for (const count of ["seeds", "games", "unwon", "divided"] as const) tally[count] += more[count];
  for (const [index, player] of tally.players.entries()) {
    const { wins, ties, parts, scores, against } = itemAt(more.players, index);
    player.wins += wins;
    player.ties += ties;
    player.parts += parts;
    for (const [score, games] of scores) addTo(player.scores, score, games);
    for (const [rival, duel] of player.against.entries())
      for (const count of ["ahead", "wins", "ties"] as const) duel[count] += itemAt(against, rival)[count];
  }
}
