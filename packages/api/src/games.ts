import { type CatalogGame, findGame, type Game, type GameTypes, gameFrom } from "@dicelog/engine/game";
import { type FarkleTypes, type LiarsDiceTypes, type ShutTheBoxTypes, shortGames } from "@dicelog/games";
import { type PigTypes, pigGames } from "@dicelog/pig";
import { type JokerOptions, type YahtzeeTypes, yahtzeeGames } from "@dicelog/yahtzee";

export const builtInGames: readonly CatalogGame[] = [...pigGames, ...yahtzeeGames, ...shortGames];

export interface BuiltInTypes {
  readonly pig: PigTypes;
  readonly "pig-one-die": PigTypes;
  readonly "big-pig": PigTypes;
  readonly yahtzee: YahtzeeTypes<JokerOptions>;
  readonly yatzy: YahtzeeTypes;
  readonly yacht: YahtzeeTypes;
  readonly "yahtzee-chance": YahtzeeTypes;
  readonly "yahtzee-full-house": YahtzeeTypes;
  readonly farkle: FarkleTypes;
  readonly "liars-dice": LiarsDiceTypes;
  readonly "shut-the-box": ShutTheBoxTypes;
}

/** A built-in game's name, or a game from `defineGame`. */
export type GameChoice = keyof BuiltInTypes | (string & {}) | Game;

export type TypesOf<Choice> = [Choice] extends [keyof BuiltInTypes]
  ? BuiltInTypes[Choice]
  : [Choice] extends [Game<infer Types extends GameTypes<unknown, unknown, unknown>>]
    ? Types
    : GameTypes;

export function chosenGame(choice: unknown): Game {
  return typeof choice === "string" ? findGame(builtInGames, choice) : gameFrom(choice);
}
