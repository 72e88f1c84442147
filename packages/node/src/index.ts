export { type BotCommands, BotPool, parseBotCommands } from "./bot-pool.js";
export { readDiceFile } from "./dice-file.js";
export {
  attempt,
  codeOf,
  expandFolder,
  fileProblem,
  readLines,
  readStart,
  saveUnderFreeName,
} from "./files.js";
export { logName, readLog, STANDARD_INPUT } from "./log-file.js";
export { checkUnused, LogWriter } from "./log-writer.js";
export { cacheHome, dataHome, LOG_EXTENSION, newLogPath, type StoredLog, storedLogs } from "./paths.js";
export { loadPlugins, pluginProblem } from "./plugins.js";
export { solutionCache } from "./solution-cache.js";
