// What a game is made of.

// What goes into its chart, and the step that comes of it.
export type { Awaits, ChartState } from "./chart-state.js";
export { checkChanges } from "./check-definition.js";
// Its events, and the codecs that check them and all else from outside.
export { AFunction, AWhole, decodeExactly, flawIn, just, must, optional, wholeFrom } from "./decode.js";
// How it is written and drawn.
export { resultLine } from "./default-view.js";
// Defining a game, and finding one.
export { defineBuiltIn, defineGame } from "./define-game.js";
export type { ChartTypes, Description } from "./definition.js";
export { describeEvent } from "./describe-event.js";
// Its dice.
export {
  couldShow,
  type DiceWanted,
  type Die,
  type DieKind,
  describeDice,
  describeKinds,
  dieShowing,
  facesOf,
  kindsIn,
  type NamedDie,
  PIPS,
  piecesOf,
  sidesOf,
  USUAL_SIDES,
} from "./die.js";
export type {
  DiceOrigin,
  EventBody,
  EventsOf,
  GameStarted,
  LogEvent,
  Options,
  Player,
  TurnEvent,
} from "./events.js";
export { formatLog, joinLines, linesOf, loggedFields, splitLines, turnEventFields } from "./events.js";
export { blame, watched } from "./fault.js";
export { AnObject, areFaces, Count, Faces, type Field, field } from "./fields.js";
export {
  checkSeats,
  describeSeats,
  findGame,
  findTypedGame,
  type Game,
  nearestSeats,
} from "./game.js";
export { gameFrom } from "./game-from.js";
export type { EventIn, GameTypes, OptionsIn, PositionIn } from "./game-types.js";
export { type Input, START } from "./input.js";
// Its invariants and its reference model.
export { ensure, ensureSame, type Invariant, type Trace } from "./invariant.js";
export type { Move, Start, Throw } from "./move.js";
export { type Notation, plainMoveText } from "./notation.js";
// Setting one up: its options, its players and its header.
export { hasRealDice, headerFor, type Opening, setupOf } from "./opening.js";
export {
  dashed,
  describeValues,
  type OptionSpec,
  type OptionsOf,
  parseOptions,
  parseWholeNumber,
  type Setup,
} from "./options.js";
export { checkName, checkPlayers, parseSeat, playersIn, type Seat } from "./players.js";
export { holdsCollections, keepingCollections, readOnly, unchanging } from "./read-only.js";
// Its bots and solvers.
export type { Account, Explainer, Goal, Progress, Solver, SolverValues, Unit } from "./solver.js";
export { diceWantedIn, flawInDice, flawInStanding } from "./standing.js";
export {
  eventsOf,
  goesBack,
  isLogged,
  passesTurn,
  roundOf,
  type Step,
  turnAfter,
  turnOf,
  winnersIn,
} from "./step.js";
export { type BotKind, type Strategy, strategyNamed } from "./strategy.js";
export { type Below, choiceOf, type ModelRequest, type Playing, type Suite, throwOf } from "./suite.js";
export type { Board, Button, DicePick, Line, Race, SheetRow, View } from "./view.js";
