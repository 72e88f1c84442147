export { drawQrCode } from "./addresses.js";
export { type RunningServer, type ServerSettings, startServer } from "./server.js";
