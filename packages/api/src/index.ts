export { builtInGames } from "./games.js";
export type { SecretView } from "./room-view.js";
export { gameIdOf, RoomView, SECRET } from "./room-view.js";
