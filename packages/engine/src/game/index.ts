// What a game is made of. Its folders are for defining a game, checking it, showing it, and solving it.

export type { Awaits, ChartState } from "./chart-state.js";
export { checkChanges } from "./checking/check-definition.js";
export { blame, watched } from "./checking/fault.js";
export { ensure, ensureSame, type Invariant, type Trace } from "./checking/invariant.js";
export { holdsCollections, keepingCollections, readOnly, unchanging } from "./checking/read-only.js";
export {
  type Below,
  choiceOf,
  type ModelRequest,
  type Playing,
  type Suite,
  throwOf,
} from "./checking/suite.js";
export { AFunction, AWhole, decodeExactly, flawIn, just, must, optional, wholeFrom } from "./decode.js";
export {
  againstComputer,
  type CatalogGame,
  catalogued,
  type DescribedPosition,
  type Flag,
  hasDecisions,
  hasOwnRules,
  type Lineage,
  type PolicyMap,
} from "./definition/catalog.js";
export { defineBuiltIn, defineGame } from "./definition/define-game.js";
export type { ChartTypes, Description } from "./definition/definition.js";
export { gameFrom } from "./definition/game-from.js";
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
export { AnObject, areFaces, Count, Faces, type Field, field } from "./fields.js";
export { checkSeats, describeSeats, findGame, findTypedGame, type Game, nearestSeats } from "./game.js";
export type { EventIn, GameTypes, OptionsIn, PositionIn } from "./game-types.js";
export { type Input, START } from "./input.js";
export type { Move, Start, Throw } from "./move.js";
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
export { bestAmong, bestMoveBy, direction, signOf, TOLERANCE } from "./solving/best-move.js";
export type { Account, Explainer, Goal, Progress, Solver, SolverValues, Unit } from "./solving/solver.js";
export { type BotKind, type Strategy, strategyNamed } from "./solving/strategy.js";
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
export { resultLine } from "./view/default-view.js";
export { describeEvent } from "./view/describe-event.js";
export { type Notation, plainMoveText } from "./view/notation.js";
export type { Board, Button, DicePick, Line, Race, SheetRow, View } from "./view/view.js";
