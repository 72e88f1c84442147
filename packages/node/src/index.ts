export { type BotCommands, BotPool, parseBotCommands } from "./bot-pool.js";
export { attempt, codeOf, expandFolder, fileProblem, saveUnderFreeName } from "./files.js";
export { GameLog } from "./game-log.js";
export { logName, readLog, STANDARD_INPUT, visitGames } from "./log-file.js";
export { checkUnused, LogWriter } from "./log-writer.js";
export { writePage } from "./page-file.js";
export {
  cacheHome,
  dataHome,
  LOG_EXTENSION,
  logsAt,
  newLogPath,
  type StoredLog,
  storedLogs,
} from "./paths.js";
export { loadPlugins, pluginProblem } from "./plugins.js";
export { solutionCache } from "./solution-cache.js";
export { readLines, writeAll } from "./streams.js";
