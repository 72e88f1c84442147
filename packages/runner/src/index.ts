export { defaultPlayers } from "./ask-name.js";
export type { Console, Question } from "./console.js";
export { inputStatements, openingStatements, type ScriptInput, TAKE_BACK } from "./script/format-script.js";
export { parseScript } from "./script/parse-script.js";
export { runScript, type ScriptRun } from "./script/run-script.js";
export { scriptOfRecording } from "./script/script-of-recording.js";
export { formatScriptValue } from "./script/values.js";
export { Session, type SessionPlan } from "./session.js";
export { adviceLines } from "./text/advice-lines.js";
export {
  formatLine,
  headedTable,
  SCREEN_WIDTH,
  shorten,
  tabulate,
  widthOf,
  wrap,
  wrapList,
} from "./text/columns.js";
export { reviewLines } from "./text/review-lines.js";
export { Transcript } from "./transcript.js";
