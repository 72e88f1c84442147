// Playing a game and keeping its log. What a game is made of is in game/index.ts, and the helpers in basics/index.ts.

// Charts: a game's machine, made runnable.
export { type Change, changeAction } from "./chart/change-action.js";
export { type Chart, type EventSink, feed } from "./chart/chart.js";
export { bareChart, chartOf, compile, slowChartNote } from "./chart/compiled.js";
export { interpret } from "./chart/interpreter.js";
export { nameOfTransition, nodesUnder, transitionsOf } from "./chart/route.js";
// Dice: where the faces come from.
export { allThrows, type Dice, distinctThrows, FACES, type FaceList } from "./dice/dice.js";
export { faceReading, labelOn } from "./dice/labels.js";
export { FaceReader, listedDice, wordsListed } from "./dice/listed-dice.js";
export {
  botChance,
  botPick,
  checkSeed,
  diceStream,
  drawFaces,
  freshDice,
  freshSeed,
  seededDice,
} from "./dice/seed.js";
export { faceLabelled, formatThrow, parseThrow, parseTypedFaces } from "./dice/typed-faces.js";
// Reading a log, or any text, as its bytes arrive.
export { type AbsentGame, AbsentGames } from "./log/absent-game.js";
export { formatLabel, type GameLabel } from "./log/label.js";
export { type Encoding, eachLine, LineSplitter, type RawLine, TextStream, TOO_LONG } from "./log/lines.js";
export { dateOfLog, idInName, logNameFor } from "./log/log-name.js";
export {
  GamePicker,
  LogReader,
  type LogSummary,
  parseRecording,
  TORN_LINE_MESSAGE,
} from "./log/log-reader.js";
// Keeping a match in a store, and a copy of it in another thread.
export { askMirror, Mirrors, type News } from "./log/mirror.js";
export { followed, handle, type LogStore, openMatch } from "./log/store.js";
export { withoutCorrection } from "./match/cancel-correction.js";
export { type Controls, controlsIn, pickMadeBy } from "./match/controls.js";
// A match: a game in progress. Start reading here.
export {
  boardIn,
  describeAwaited,
  legalMovesIn,
  notationIn,
  objectionTo,
  parseLegalMove,
  type Situation,
  turnOfAnother,
} from "./match/legal-moves.js";
export { type Correction, Match, NO_PEEKING } from "./match/match.js";
export { stepNoted } from "./match/next-step.js";
export { type Outcome, outcomeOf, outcomeOfRecording } from "./match/outcome.js";
export {
  afterMove,
  type Chooser,
  moveBy,
  play,
  randomChooser,
  type Source,
  strategyChooser,
} from "./match/play.js";
// A recording: a checked game, small enough to hold at any length.
export {
  cutAfter,
  loggedEvents,
  loggedSteps,
  matchesIn,
  matchOf,
  type Recording,
  recordingOf,
} from "./match/recording.js";
export { type StandIn, StandIns, standInAt, standInFor, standInsThatMoved } from "./match/stand-in.js";
export { type Counter, playUnwatched } from "./match/unwatched.js";
export {
  choosersIn,
  isSealed,
  seenByMover,
  stackEndingIn,
  stateForChooser,
  stateSeenBy,
  stepSeenBy,
  stepsSeenBy,
  viewerAmong,
} from "./match/veil.js";
