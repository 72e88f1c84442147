export { pigGames } from "./games.js";
