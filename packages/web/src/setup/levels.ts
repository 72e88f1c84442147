// A seat's `bot` is a bot's name, or a level, which stands for a different bot in each game.
import type { CatalogGame } from "@dicelog/engine/game";
import { botsOf, levelsOf } from "@dicelog/solver";

/** No bot's name starts with an @. */
export const LEVELS = { "@easy": "Easy", "@normal": "Normal", "@hard": "Hard" } as const;

export const USUAL_LEVEL = "@normal";

export function botAt(game: CatalogGame, bot: string): string {
  return Object.entries(levelsOf(game)).find(([level]) => `@${level}` === bot)?.[1] ?? bot;
}

/** The name that the game lists a bot under, which has an N where the bot has a number. */
export function kindOf(game: CatalogGame, bot: string): string | undefined {
  const names = botsOf(game).map(({ name }) => name);
  return names.includes(bot) ? bot : names.find((name) => name.replace("N", "") === bot.replace(/\d+/, ""));
}

/** A line on how the bot or the level plays. */
export function aboutBot(game: CatalogGame, chosen: string): string | undefined {
  const bot = botAt(game, chosen);
  const about = botsOf(game).find(({ name }) => name === kindOf(game, bot))?.about;
  return chosen in LEVELS
    ? about?.replace(/\bN\b/, /\d+/.exec(bot)?.[0] ?? "N").replace("as the computer does", "sensibly")
    : about;
}
