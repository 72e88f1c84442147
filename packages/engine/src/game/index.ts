// What a game is made of. Its folders are for defining a game, checking it, showing it, and solving it.

export type { Awaits, ChartState } from "./chart-state.js";
export {
  COMMON_MEMBERS,
  checkChanges,
  faultyDefinition,
} from "./checking/check-definition.js";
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
  hasDoubtfulKey,
  hasOwnRules,
  type Lineage,
  type PolicyMap,
  withPlugins,
} from "./definition/catalog.js";
export { defineBuiltIn, defineGame } from "./definition/define-game.js";
export type { ChartTypes, Description, ErasedDefinition } from "./definition/definition.js";
export { gameFrom } from "./definition/game-from.js";
export { underHouseRules } from "./definition/house-rules.js";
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
  EventFields,
  EventsOf,
  GameStarted,
  LogEvent,
  Options,
  Player,
  TurnEvent,
} from "./events.js";
export { formatLog, joinLines, linesOf, loggedFields, splitLines, turnEventFields } from "./events.js";
export { AnObject, areFaces, Count, Faces, type Field, field, refinement } from "./fields.js";
export {
  checkSeats,
  describeSeats,
  findGame,
  findTypedGame,
  type Game,
  nearestSeats,
  rulesOf,
  scoringOf,
} from "./game.js";
export type { EventIn, GameTypes, OptionsIn, PositionIn } from "./game-types.js";
export { type Input, START } from "./input.js";
export type { Move, Start, Throw } from "./move.js";
export { checkTellApart, lookAlike, playerKey, visibleName } from "./names.js";
export { hasRealDice, headerFor, type Opening, setupOf } from "./opening.js";
export {
  dashed,
  describeOptions,
  describeValues,
  type OptionSpec,
  type OptionsOf,
  parseOptions,
  parseWholeNumber,
  type Setup,
} from "./options.js";
export { checkName, checkPlayers, parseSeat, playersIn, type Seat } from "./players.js";
export { type Counsel, HAS_CHOSEN, isSecretMove, SECRET_MOVE, type Secrets, type Viewer } from "./secrets.js";
export { bestAmong, bestMoveBy, direction, signOf, TOLERANCE } from "./solving/best-move.js";
export type {
  Account,
  Explainer,
  Goal,
  Progress,
  Solver,
  Solvers,
  SolverValues,
  Unit,
} from "./solving/solver.js";
export { hasOwnSolver } from "./solving/solver.js";
export {
  type BotKind,
  ownBotNames,
  type SimpleBot,
  type Strategy,
  strategyNamed,
} from "./solving/strategy.js";
export type { Standing } from "./standing.js";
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
export { moveWritten, type Notation, plainMoveText } from "./view/notation.js";
export type { Box, BoxRow, Panel, PanelContent, Spot, Track } from "./view/panel.js";
export { choiceIn, type Dial } from "./view/panel.js";
export type { Board, Button, DicePick, Line, Race, SheetRow, View, ViewDefinition } from "./view/view.js";
