import { getOrCreate, itemAt, sum } from "@dicelog/engine/basics";
import { direction, playerKey, signOf, type Unit } from "@dicelog/engine/game";
import { leadOf } from "../review/ranking.js";
import type { PlayedGame } from "./played-game.js";

/** One player's finished games of one kind; scores in different games do not compare. */
export interface PlayerRecord {
  readonly name: string;
  readonly game: string;
  readonly played: number;
  /** Shared wins count. */
  readonly wins: number;
  readonly best: number;
  readonly mean: number;
  readonly lowestWins?: true;
  // The fields below are means over the games that were reviewed.
  readonly unit?: Unit;
  /** Present, and false, if they are estimates. */
  readonly exact?: false;
  readonly rounds?: number;
  readonly luck?: number;
  readonly cost?: number;
  /** The cost a game in the earlier and in the later half of them. */
  readonly trend?: { readonly earlier: number; readonly later: number };
  /** Costliest first. */
  readonly kinds?: readonly { readonly kind: string; readonly cost: number }[];
}

/** Two players' finished games together. Whoever did better in one has won it, whatever the others did. */
export interface HeadToHead {
  readonly game: string;
  readonly players: readonly [string, string];
  readonly played: number;
  readonly wins: readonly [number, number];
  readonly ties: number;
}

function meanOf(numbers: readonly number[]): number {
  return sum(numbers) / numbers.length;
}

interface Appearance {
  readonly played: PlayedGame;
  readonly seat: number;
}

function reviewFiguresOf(appearances: readonly Appearance[]): Partial<PlayerRecord> {
  const all = appearances.filter(
    ({ played, seat }) => played.review && !played.review.seats[seat]?.finalHands,
  );
  // Chances and points cannot be added up, so the latest game's unit decides which count.
  const judged = all.filter(({ played }) => played.review?.unit === all[0]?.played.review?.unit);
  const reviews = judged.flatMap(({ played, seat }) => played.review?.seats[seat] ?? []);
  const unit = judged[0]?.played.review?.unit;
  if (unit === undefined) return {};
  const costs = reviews.map(({ cost }) => cost);
  const half = costs.length >> 1;
  const kinds = [...new Set(reviews.flatMap((review) => Object.keys(review.kinds)))]
    .map((kind) => ({ kind, cost: meanOf(reviews.map((review) => review.kinds[kind] ?? 0)) }))
    .sort((a, b) => b.cost - a.cost);
  return {
    unit,
    ...(appearances.some(({ played }) => played.review?.exact === false) && { exact: false }),
    rounds: meanOf(judged.map(({ played }) => played.review?.rounds ?? 1)),
    luck: meanOf(reviews.map(({ luck }) => luck)),
    cost: meanOf(costs),
    ...(half > 0 && { trend: { earlier: meanOf(costs.slice(-half)), later: meanOf(costs.slice(0, half)) } }),
    kinds,
  };
}

/** A game in which a bot played for someone is no game of hers. */
function appearancesIn(games: readonly PlayedGame[]): readonly (readonly Appearance[])[] {
  return games
    .filter(({ finished }) => finished)
    .map((played) =>
      played.players.flatMap((_, seat) => (played.stoodIn?.includes(seat) ? [] : { played, seat })),
    );
}

function nameOf({ played, seat }: Appearance): string {
  return itemAt(played.players, seat);
}

function scoreOf({ played, seat }: Appearance): number {
  return itemAt(played.scores, seat);
}

function meritOf(appearance: Appearance): number {
  return signOf(appearance.played) * scoreOf(appearance);
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => unknown): readonly (readonly T[])[] {
  const groups = new Map<string, T[]>();
  for (const item of items) getOrCreate(groups, JSON.stringify(keyOf(item)), () => []).push(item);
  return [...groups.values()];
}

/** The games come last played first, and a player goes by the latest spelling. */
export function recordsOf(games: readonly PlayedGame[]): readonly PlayerRecord[] {
  return grouped(appearancesIn(games).flat(), (one) => [
    one.played.game,
    playerKey(nameOf(one)),
    signOf(one.played),
  ])
    .map((appearances) => ({
      name: nameOf(itemAt(appearances, 0)),
      game: itemAt(appearances, 0).played.game,
      played: appearances.length,
      wins: appearances.filter(({ played, seat }) => played.winners.includes(seat)).length,
      best: scoreOf(appearances.reduce((best, one) => (meritOf(one) > meritOf(best) ? one : best))),
      mean: meanOf(appearances.map(scoreOf)),
      ...direction(itemAt(appearances, 0).played),
      ...reviewFiguresOf(appearances),
    }))
    .sort((a, b) => a.game.localeCompare(b.game) || b.wins - a.wins || signOf(a) * (b.best - a.best));
}

export function headToHeadsOf(games: readonly PlayedGame[]): readonly HeadToHead[] {
  const keyOf = (one: Appearance): string => playerKey(nameOf(one));
  const meetings = appearancesIn(games).flatMap((seats) =>
    seats.flatMap((one) =>
      seats.filter((other) => keyOf(one) < keyOf(other)).map((other) => ({ one, other })),
    ),
  );
  return grouped(meetings, ({ one, other }) => [one.played.game, keyOf(one), keyOf(other)])
    .map((met): HeadToHead => {
      const { one, other } = itemAt(met, 0);
      const leads = met.map((pair) => Math.sign(leadOf(pair.one.played, pair.one.seat, pair.other.seat)));
      const count = (lead: number): number => leads.filter((found) => found === lead).length;
      return {
        game: one.played.game,
        players: [nameOf(one), nameOf(other)],
        played: met.length,
        wins: [count(1), count(-1)],
        ties: count(0),
      };
    })
    .sort((a, b) => a.game.localeCompare(b.game) || b.played - a.played);
}
