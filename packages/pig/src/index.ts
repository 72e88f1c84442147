export { type PigTypes, pigGames } from "./games.js";
export { type PigChanges, pigVariant } from "./variant.js";
