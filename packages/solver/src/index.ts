export { bestPlayBy } from "./bots/best-play.js";
export { botsOf, builtInBot, computerOf, isChancy, levelsOf, needsSolver, strategyFor } from "./bots/bots.js";
export {
  type ExternalBot,
  movesOf,
  type SeatedBot,
  type SeatSuppliers,
  seatBots,
  seatPlayers,
  type Turn,
} from "./bots/seating.js";
export type { Lesson, SolutionStore, Solving } from "./cache/tables.js";
export type { Achievement, Trial } from "./chart/learned/trials.js";
export { type Contest, shareOf } from "./contest.js";
export { coachsGoalOf, defaultGoalOf, type GoalSettings, hasBothGoals } from "./goals.js";
export { EFFORTS, lessonBytes, lessonOf } from "./learned-values.js";
export { mixesFor } from "./mixes.js";
export { type Pacing, pacer } from "./pacing.js";
export { openingOf } from "./recipes.js";
export { type Solution, type SolveSettings, solutionOf } from "./solution.js";
export {
  criticalValue,
  type Interval,
  meanInterval,
  quantileOf,
  RunningMean,
  SIGNIFICANCE,
  shareInterval,
  signTest,
  spreadOf,
  widenedBy,
  wilsonInterval,
} from "./statistics.js";
export { explainerFor, solvedValuationFor, unlessUnreadable, valuationFor } from "./valuation.js";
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
