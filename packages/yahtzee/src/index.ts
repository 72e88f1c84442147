export { type JokerOptions, type YahtzeeTypes, yahtzeeGames } from "./games.js";
export { type ScorecardChanges, scorecardVariant } from "./variant.js";
