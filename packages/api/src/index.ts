export { builtInGames } from "./games.js";
