export { type Advice, adviceFor, adviseOn, judge, type Verdict } from "./advice.js";
export { bestPlayBy, botsOf, builtInBot, strategyFor } from "./bots.js";
export { againstComputer, type CatalogGame, catalogued, type Flag, type Position } from "./catalog.js";
export { pacer } from "./pacing.js";
export { type PlayedGame, recordsOf } from "./records.js";
export { caveatFor, formatAccuracy, type Review, reviewOf, worstMistakes } from "./review.js";
export { type ExternalBot, fillSeats, type SeatSuppliers, seatPlayers, type Turn } from "./seating.js";
export { type Batch, DEFAULT_GAMES, type Plan, type Played, playBatch, seatBots } from "./simulation.js";
export { type Solution, solutionOf } from "./solution.js";
export { defaultGoalOf, type SolutionStore, type Solving, valuationFor } from "./solving.js";
export { type BotRecord, type Comparison, gamesOf, type Standings, standingsOf } from "./standings.js";
export type { Interval } from "./statistics.js";
export { addTally, emptyTally } from "./tally.js";
export {
  bestMoveBy,
  formatChance,
  formatChange,
  formatCost,
  formatValue,
  SERIOUS_COST,
  TOLERANCE,
} from "./values.js";
