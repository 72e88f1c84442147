export { fastestChart } from "./chart/compiled.js";
export { interpret } from "./chart/interpreter.js";
export {
  allThrows,
  type Dice,
  distinctThrows,
  FACES,
  listedDice,
  parseFaces,
  parseTypedFaces,
} from "./dice/dice.js";
export { botPick, checkSeed, freshSeed, seededDice } from "./dice/seed.js";
export type { ChartState } from "./game/chart-state.js";
export { describeEvent } from "./game/describe-event.js";
export {
  Count,
  type DiceOrigin,
  type EventBody,
  type EventsOf,
  Faces,
  formatLog,
  type GameStarted,
  type LogEvent,
  type Options,
  type Player,
  turnEventFields,
} from "./game/events.js";
export { findGame, type Game } from "./game/game.js";
export { type Input, START } from "./game/input.js";
export { ensure, ensureSame, type Invariant, type Trace } from "./game/invariant.js";
export type { Move, Start, Throw } from "./game/move.js";
export {
  describeValues,
  type OptionSpec,
  parseOptions,
  parseWholeNumber,
  type Setup,
} from "./game/options.js";
export { checkName, checkPlayers, parseSeat, playersIn, type Seat } from "./game/players.js";
export type { Board, Die, Flag, Line, Position, PresentedGame, Race, SheetRow } from "./game/presentation.js";
export type { Progress, Solver, Unit, Valuation } from "./game/solver.js";
export { eventsOf, type Step, winnersIn } from "./game/step.js";
export { type BotKind, type Strategy, strategyNamed } from "./game/strategy.js";
export { choiceOf, type ModelRequest, type Playing, type Suite, throwOf } from "./game/suite.js";
export { GamePicker, parseRecording } from "./log/game-picker.js";
export {
  decodeLines,
  type Encoding,
  isTooLong,
  LINE_LIMIT_MESSAGE,
  LineSplitter,
  type RawLine,
  TOO_LONG,
} from "./log/lines.js";
export { LogReader, type LogSummary, type RecordingSink } from "./log/log-reader.js";
export { chartEvent, headerFor, legalMovesIn, Match, setupOf } from "./match/match.js";
export { parseLegalMove, tidyTyped } from "./match/notation.js";
export {
  type Answer,
  type Awaitable,
  diceSource,
  type Ending,
  play,
  type Source,
  stop,
} from "./match/play.js";
export { randomMove } from "./match/random-bot.js";
export {
  cutAfter,
  finalState,
  loggedEvents,
  loggedSteps,
  type Outcome,
  outcomeOf,
  type Recording,
  replayed,
  standingSteps,
  stepsOf,
} from "./match/recording.js";
export { parseJson, sameValue } from "./result/json.js";
export { DEFAULT_RUNS, MAX_LINE_BYTES, MAX_PLAYERS } from "./result/limits.js";
export { ascending, deepFreeze, itemAt, range, sum } from "./result/lists.js";
export { amend, fail, formatProblem, messageOf, type Problem, type Result } from "./result/problem.js";
export { counted, groupDigits, listWords, printable, quote, showValue, suggestion } from "./result/text.js";
