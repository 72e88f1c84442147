export { advance } from "./chart/chart.js";
export { chartOf, compile, slowChartNote } from "./chart/compiled.js";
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
export { botPick, checkSeed, freshSeed, SeededDice, seededDice } from "./dice/seed.js";
export type { Awaits, ChartState } from "./game/chart-state.js";
export { decodeExactly } from "./game/decode.js";
export { resultLine } from "./game/default-view.js";
export { defineGame } from "./game/define-game.js";
export type { ChartTypes } from "./game/definition.js";
export { describeEvent } from "./game/describe-event.js";
export {
  type DiceOrigin,
  type EventBody,
  type EventsOf,
  formatLog,
  type GameStarted,
  type LogEvent,
  type Options,
  type Player,
  type TurnEvent,
  turnEventFields,
} from "./game/events.js";
export { AnObject, Count, Faces, type Field, field } from "./game/fields.js";
export { findGame, findTypedGame, type Game } from "./game/game.js";
export type { EventIn, GameTypes, OptionsIn, PositionIn } from "./game/game-types.js";
export { type Input, START } from "./game/input.js";
export { ensure, ensureSame, type Invariant, type Trace } from "./game/invariant.js";
export type { Move, Start, Throw } from "./game/move.js";
export type { Notation } from "./game/notation.js";
export { headerFor, type Opening, setupOf } from "./game/opening.js";
export {
  dashed,
  describeValues,
  type OptionSpec,
  type OptionsOf,
  parseOptions,
  parseWholeNumber,
  type Setup,
} from "./game/options.js";
export { gameFrom, type PlainGame } from "./game/plain-game.js";
export { checkName, checkPlayers, parseSeat, playersIn, type Seat } from "./game/players.js";
export {
  aFunction,
  anObject,
  aWhole,
  having,
  listOf,
  must,
  optional,
  recordOf,
  type ShapeCheck,
} from "./game/shape.js";
export type { Account, Explainer, Goal, Progress, Solver, Unit, Valuation } from "./game/solver.js";
export { eventsOf, type Step, winnersIn } from "./game/step.js";
export { type BotKind, type Strategy, strategyNamed } from "./game/strategy.js";
export { choiceOf, type ModelRequest, type Playing, type Suite, throwOf } from "./game/suite.js";
export type { Board, Die, Line, Race, SheetRow, View } from "./game/view.js";
export { GamePicker, parseRecording } from "./log/game-picker.js";
export { decodeLines, type Encoding, LineSplitter, type RawLine, TOO_LONG } from "./log/lines.js";
export { LogReader, type LogSummary, type RecordingSink, TORN_LINE_MESSAGE } from "./log/log-reader.js";
export { moveBy, randomChooser, strategyChooser } from "./match/chooser.js";
export { legalMovesIn, Match } from "./match/match.js";
export {
  type Answer,
  botSource,
  diceSource,
  type Ending,
  play,
  playOn,
  type Source,
  type Stop,
  stop,
} from "./match/play.js";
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
export { RedoStack } from "./match/redo-stack.js";
export { type PlayedTurn, turnsIn } from "./match/turns.js";
export { parseLegalMove } from "./match/typed-move.js";
export { playUnwatched } from "./match/unwatched.js";
export { isRecord, parseJson, sameValue } from "./result/json.js";
export { DEFAULT_RUNS, isTooLong, LINE_LIMIT_MESSAGE, MAX_LINE_BYTES, MAX_PLAYERS } from "./result/limits.js";
export { ascending, deepFreeze, itemAt, range, remembered, sum } from "./result/lists.js";
export {
  type Awaitable,
  amend,
  fail,
  formatProblem,
  messageOf,
  misspelt,
  type Problem,
  type Result,
  withRemedy,
} from "./result/problem.js";
export { orRefuse, Refusal, refuse, refused } from "./result/refusal.js";
export {
  capitalised,
  counted,
  didYouMean,
  groupDigits,
  listWords,
  nearest,
  printable,
  quote,
  sentence,
  showValue,
  tidyTyped,
} from "./result/text.js";
