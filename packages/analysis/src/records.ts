import { itemAt, type Outcome } from "@dicelog/engine";

export interface PlayedGame extends Outcome {
  readonly players: readonly string[];
}

/** One player's finished games of one kind; scores in different games do not compare. */
export interface PlayerRecord {
  readonly name: string;
  readonly game: string;
  readonly played: number;
  /** Shared wins count. */
  readonly wins: number;
  readonly best: number;
}

export function recordsOf(games: readonly PlayedGame[]): readonly PlayerRecord[] {
  const records = new Map<string, PlayerRecord>();
  for (const { game, players, winners, scores } of games.filter(({ finished }) => finished)) {
    for (const [seat, name] of players.entries()) {
      const key = JSON.stringify([game, name.normalize()]);
      const { played, wins, best } = records.get(key) ?? {
        played: 0,
        wins: 0,
        best: Number.NEGATIVE_INFINITY,
      };
      records.set(key, {
        name,
        game,
        played: played + 1,
        wins: wins + (winners.includes(seat) ? 1 : 0),
        best: Math.max(best, itemAt(scores, seat)),
      });
    }
  }
  return [...records.values()].sort(
    (a, b) => a.game.localeCompare(b.game) || b.wins - a.wins || b.best - a.best,
  );
}
