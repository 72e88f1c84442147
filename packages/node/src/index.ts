export { gistOfErrors } from "./bot-errors.js";
export { botsIn } from "./bot-folder.js";
export { type BotCommands, BotPool, parseBotCommands } from "./bot-pool.js";
export type { Patience } from "./bot-process.js";
export { type Bundle, bundleOf, type Plugins } from "./bundle.js";
export { FileStore } from "./file-store.js";
export {
  codeOf,
  expandFolder,
  fileProblem,
  filesIn,
  isDraft,
  makeFolders,
  onFile,
  PRIVATE_FOLDER,
  replaceFile,
  saveUnderFreeName,
  statsOf,
  syncPath,
} from "./files.js";
export { LOCKING_FLAGS, lockFile } from "./lock.js";
export { logName, readLog, STANDARD_INPUT } from "./log-file.js";
export { checkUnused, LogWriter } from "./log-writer.js";
export { writePage } from "./page-file.js";
export {
  cacheHome,
  dataHome,
  LOG_EXTENSION,
  logsAt,
  newLogPath,
  roomsHome,
  type StoredLog,
  storedLogs,
} from "./paths.js";
export { loadPlugins, pluginProblem } from "./plugins.js";
export { SEATS_EXTENSION, standInsBeside } from "./seats-file.js";
export { gamesPathOf, readSite, type Site, writeSite } from "./site-folder.js";
export { type SolvingFolders, solvingIn } from "./solution-cache.js";
export { readText, writeAll } from "./streams.js";
