export { bestPlayBy, botsOf, builtInBot, needsSolver, strategyFor } from "./bots/bots.js";
export {
  type ExternalBot,
  movesOf,
  type SeatedBot,
  type SeatSuppliers,
  seatBots,
  seatPlayers,
  type Turn,
} from "./bots/seating.js";
export type { SolutionStore, Solving } from "./cache/tables.js";
export { type Contest, shareOf } from "./contest.js";
export { coachsGoalOf, type GoalSettings, hasBothGoals } from "./goals.js";
export { type Pacing, pacer } from "./pacing.js";
export { openingOf, type Solution, type SolveSettings, solutionOf } from "./solution.js";
export { explainerFor, unlessUnreadable, valuationFor } from "./valuation.js";
export {
  formatChange,
  formatValue,
  type Horizon,
  marked,
  type Outlook,
  outlookOf,
  SERIOUS_COST,
  type Valuation,
  valueAfter,
} from "./values.js";
