// What every package uses, and that knows nothing of games: failures, lists, text and limits.

export { contentsOf, isCollection } from "./collections.js";
export { placeOfError } from "./error-place.js";
export { formatJson, isRecord, parseJson, sameValue } from "./json.js";
export {
  DEFAULT_RUNS,
  isTooLong,
  LINE_LIMIT_MESSAGE,
  MAX_LINE_BYTES,
  MAX_PLAYERS,
  MAX_SIDES,
  MAX_STATEMENTS,
  MAX_TEXT_FILE_BYTES,
} from "./limits.js";
export { addTo, ascending, deepFreeze, distinct, getOrCreate, itemAt, range, rotated, sum } from "./lists.js";
export {
  type Awaitable,
  fail,
  formatProblem,
  messageOf,
  type Problem,
  type ProblemKind,
  type Result,
  withRemedy,
} from "./problem.js";
export {
  amending,
  attempt,
  attemptAsync,
  isRefusal,
  orRefuse,
  problemIn,
  Refusal,
  refuse,
  refuseMisspelt,
  unlessRefused,
} from "./refusal.js";
export { itemsOf, poppedTo, pushed, type Stack } from "./stack.js";
export {
  capitalised,
  counted,
  didYouMean,
  formatChance,
  groupDigits,
  listWords,
  nearest,
  printable,
  printableLines,
  quote,
  sentence,
  showValue,
  tidyTyped,
} from "./text.js";
