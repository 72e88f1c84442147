// The one count of who beat whom, for simulations, round robins and tournaments. It holds whole numbers only, so that
// tallies add up to the same in any order and any grouping.
import { addTo, itemAt, range } from "@dicelog/engine/basics";
import type { Contest } from "@dicelog/solver";
import { type Interval, shareInterval } from "@dicelog/solver";

/** A win is this many parts, so that up to ten players can share it in whole numbers. */
const PARTS_OF_WIN = 2520;

/** A count that is also kept seed by seed, for its interval. */
interface SeededCount {
  sum: number;
  /** The sum of the squares of each seed's count. */
  squares: number;
  inSeed: number;
}

function noCount(): SeededCount {
  return { sum: 0, squares: 0, inSeed: 0 };
}

/** How a player has done, in all its games or in those with one other player. */
export interface Showing {
  games: number;
  /** Games won outright. */
  readonly wins: SeededCount;
  /** Games won with others. */
  readonly ties: SeededCount;
}

export interface Duel extends Showing {
  /** The seeds on which this player won more of the games that both played. */
  ahead: number;
}

export interface PlayerTally extends Showing {
  /** The player's wins, with each shared one split, in parts of a win. */
  readonly parts: SeededCount;
  /** The player's wins and ties together. */
  readonly amongWinners: SeededCount;
  /** How many games ended on each score. */
  readonly scores: Map<number, number>;
  readonly against: readonly Duel[];
}

export interface Tally {
  seeds: number;
  games: number;
  /** Games that nobody won. */
  unwon: number;
  /** Games that some won and others lost. */
  divided: number;
  readonly players: readonly PlayerTally[];
}

/** How a game ended, by seat. `lineUp` says which player had each seat. */
export interface Finish {
  readonly lineUp: readonly number[];
  readonly winners: readonly number[];
  readonly scores?: readonly number[];
}

export function emptyTally(size: number): Tally {
  const showing = (): Showing => ({ games: 0, wins: noCount(), ties: noCount() });
  const players = range(size).map(() => ({
    ...showing(),
    parts: noCount(),
    amongWinners: noCount(),
    scores: new Map(),
    against: range(size).map(() => ({ ...showing(), ahead: 0 })),
  }));
  return { seeds: 0, games: 0, unwon: 0, divided: 0, players };
}

function count(total: SeededCount, amount: number): void {
  total.sum += amount;
  total.squares += amount * (2 * total.inSeed + amount);
  total.inSeed += amount;
}

export function countGame(tally: Tally, { lineUp, winners, scores }: Finish): void {
  tally.games++;
  if (winners.length === 0) tally.unwon++;
  else if (winners.length < lineUp.length) tally.divided++;
  for (let seat = 0; seat < lineUp.length; seat++) {
    const player = itemAt(tally.players, itemAt(lineUp, seat));
    const hasWon = winners.includes(seat);
    const isOutright = winners.length === 1;
    player.games++;
    if (scores) addTo(player.scores, itemAt(scores, seat), 1);
    for (const rival of lineUp) {
      const duel = itemAt(player.against, rival);
      duel.games++;
      if (hasWon) count(isOutright ? duel.wins : duel.ties, 1);
    }
    if (!hasWon) continue;
    count(isOutright ? player.wins : player.ties, 1);
    count(player.parts, PARTS_OF_WIN / winners.length);
    count(player.amongWinners, 1);
  }
}

/** Call it once all the games of a seed have been counted. */
export function endSeed(tally: Tally): void {
  const { players } = tally;
  tally.seeds++;
  for (const [one, { against }] of players.entries())
    for (const [other, duel] of against.entries())
      if (duel.wins.inSeed > itemAt(itemAt(players, other).against, one).wins.inSeed) duel.ahead++;
  for (const { wins, ties, parts, amongWinners, against } of players) {
    wins.inSeed = ties.inSeed = parts.inSeed = amongWinners.inSeed = 0;
    for (const duel of against) duel.wins.inSeed = duel.ties.inSeed = 0;
  }
}

function addCount(total: SeededCount, more: SeededCount): void {
  total.sum += more.sum;
  total.squares += more.squares;
}

function addShowing(showing: Showing, more: Showing): void {
  showing.games += more.games;
  addCount(showing.wins, more.wins);
  addCount(showing.ties, more.ties);
}

export function addTally(tally: Tally, more: Tally): void {
  for (const total of ["seeds", "games", "unwon", "divided"] as const) tally[total] += more[total];
  for (const [index, player] of tally.players.entries()) {
    const theirs = itemAt(more.players, index);
    addShowing(player, theirs);
    addCount(player.parts, theirs.parts);
    addCount(player.amongWinners, theirs.amongWinners);
    for (const [score, games] of theirs.scores) addTo(player.scores, score, games);
    for (const [rival, duel] of player.against.entries()) {
      addShowing(duel, itemAt(theirs.against, rival));
      duel.ahead += itemAt(theirs.against, rival).ahead;
    }
  }
}

/** The interval of a count's share of the games. `unit` is what one whole game counts for. */
export function intervalOf(
  { seeds }: Tally,
  { sum, squares }: SeededCount,
  games: number,
  unit = 1,
): Interval {
  return shareInterval({ trials: seeds, sum: sum / unit, squares: squares / unit ** 2 }, games);
}

/** A player's share of the wins. Rivals split a shared win, and those who win together each have all of it. */
export function shareIn(
  tally: Tally,
  index: number,
  contest: Contest | undefined,
): { share: number; interval: Interval } {
  const { games, parts, amongWinners } = itemAt(tally.players, index);
  const [won, unit] = contest === "together" ? [amongWinners, 1] : [parts, PARTS_OF_WIN];
  return { share: games === 0 ? 0 : won.sum / unit / games, interval: intervalOf(tally, won, games, unit) };
}
