export { type BotCommands, BotPool, parseBotCommands } from "./bot-pool.js";
export {
  attempt,
  codeOf,
  expandFolder,
  fileProblem,
  filesIn,
  makeFolders,
  PRIVATE_FOLDER,
  saveUnderFreeName,
} from "./files.js";
export { GameLog } from "./game-log.js";
export { LOCKING_FLAGS, lockFile } from "./lock.js";
export { logName, readLog, STANDARD_INPUT, visitGames } from "./log-file.js";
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
export { copySite } from "./site-folder.js";
export { solutionCache } from "./solution-cache.js";
export { readLines, writeAll } from "./streams.js";
