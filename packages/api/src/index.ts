export { builtInGames } from "./games.js";
export type { SecretView } from "./room-view.js";
export { RoomView, SECRET } from "./room-view.js";
