export { type JokerOptions, type YahtzeeTypes, yahtzeeGames } from "./games.js";
