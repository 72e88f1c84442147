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

/** `Ann` and `ann` are one player, who goes by the first spelling met. */
function playerKey(name: string): string {
  return name.trim().toUpperCase().toLowerCase().normalize();
}

export function recordsOf(games: readonly PlayedGame[]): readonly PlayerRecord[] {
  const records = new Map<string, PlayerRecord>();
  for (const { game, players, winners, scores } of games.filter(({ finished }) => finished)) {
    for (const [seat, name] of players.entries()) {
      const key = JSON.stringify([game, playerKey(name)]);
      const {
        played,
        wins,
        best,
        name: known,
      } = records.get(key) ?? { name, played: 0, wins: 0, best: Number.NEGATIVE_INFINITY };
      records.set(key, {
        name: known,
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
