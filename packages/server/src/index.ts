export { drawQrCode } from "./http/addresses.js";
export { type RunningServer, type ServerSettings, startServer } from "./server.js";
