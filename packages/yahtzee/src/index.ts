export { yahtzeeGames } from "./games.js";
