export { criticalValue, type Interval, wilsonInterval } from "@dicelog/solver";
export {
  type Batch,
  type BatchResult,
  botOf,
  DEFAULT_GAMES,
  playBatch,
  type SimulationPlan,
  seatPlan,
} from "./simulation/simulation.js";
export {
  type BotRecord,
  type Comparison,
  gamesOf,
  type Standings,
  standingsOf,
} from "./simulation/standings.js";
export { addTally, emptyTally, type Tally } from "./simulation/tally.js";
export { addCounts, type Counts, emptyCounts } from "./study/counts.js";
export type { Distribution, Share } from "./study/figures.js";
export { type Study, type StudyPlan, studyOf } from "./study/study.js";
export { type Results, resultsOf } from "./tournament/results.js";
export { type Organiser, Tournament } from "./tournament/tournament.js";
