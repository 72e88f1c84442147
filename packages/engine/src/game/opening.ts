import { type DiceOrigin, FORMAT, type GameStarted, type Options, type Player } from "./events.js";
import type { Game } from "./game.js";
import type { Setup } from "./options.js";

export function setupOf({ players, options }: Pick<GameStarted, "players" | "options">): Setup {
  return { seats: players.length, options };
}

export function headerFor(
  game: Pick<Game, "name">,
  options: Options,
  players: readonly Player[],
  dice: DiceOrigin,
): GameStarted {
  return { type: "GameStarted", format: FORMAT, game: game.name, options, players, dice };
}

/** Only a game with real dice may log an undo. */
export function hasRealDice({ dice }: GameStarted): boolean {
  return dice.source === "manual";
}

export interface Opening<G extends Game = Game> {
  readonly game: G;
  readonly header: GameStarted;
}
