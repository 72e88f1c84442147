export { builtInGames } from "./games.js";
export { RoomView, SECRET } from "./room-view.js";
