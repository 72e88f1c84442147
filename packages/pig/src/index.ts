export { type PigTypes, pigGames } from "./games.js";
