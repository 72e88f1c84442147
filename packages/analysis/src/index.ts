export {
  type Advice,
  type Adviser,
  adviceFor,
  adviceOf,
  adviserFor,
  adviserForPerson,
  type Disagreement,
  disagreementAt,
  type GoalSettings,
  hintFor,
  type Judging,
  judge,
  type Verdict,
} from "./advice.js";
export { bestPlayBy, botsOf, builtInBot, needsSolver, strategyFor } from "./bots.js";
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
} from "./catalog.js";
export { coachFor, type Remark, remarkOn } from "./coach.js";
export {
  amountOf,
  describeChoice,
  describeDisagreement,
  describeMistake,
  describeRemark,
  doing,
  gapOf,
  type Measure,
  nameOf,
  worthKnowing,
  worthOf,
} from "./coach-words.js";
export { type Contest, shareOf } from "./contest.js";
export { type Explanation, explain, type MoveAccount } from "./explanation.js";
export type { Answer, Axis, Bar, Bars, QuestionPage, HeatMap, Histogram, Question } from "./findings.js";
export { coachsGoalOf } from "./goals.js";
export { type Pacing, pacer } from "./pacing.js";
export { type PlayedGame, playedGameIn, playedGameOf } from "./played-game.js";
export {
  DEFAULT_PRACTICE_COUNT,
  type Exercise,
  type PracticePosition,
  PracticeSet,
  worstFirst,
} from "./practice.js";
export { describeWinners } from "./ranking.js";
export { describeRecord } from "./record-words.js";
export { type HeadToHead, headToHeadsOf, type PlayerRecord, playerKey, recordsOf } from "./records.js";
export { describeStep, describeStepInTurn } from "./report/frames.js";
export { MOST_PAGE_EVENTS, reportOf } from "./report/report.js";
export type { Frame, PlayerSummary, ReportData } from "./report/report-data.js";
export { verdictOn } from "./report/verdict.js";
export { caveatFor, type Decision, formatAccuracy, type Review, reviewOf } from "./review.js";
export { type Analysis, analysisOf, reviewGame } from "./reviewed-game.js";
export {
  type ExternalBot,
  movesOf,
  type SeatSuppliers,
  seatBots,
  seatPlayers,
  type Turn,
} from "./seating.js";
export {
  type Batch,
  botOf,
  DEFAULT_GAMES,
  type SimulationPlan,
  type BatchResult,
  playBatch,
  seatPlan,
} from "./simulation.js";
export { type Solution, type SolveSettings, solutionOf } from "./solution.js";
export type { SolutionStore, Solving } from "./solving.js";
export { type BotRecord, type Comparison, gamesOf, type Standings, standingsOf } from "./standings.js";
export { criticalValue, type Interval, wilsonInterval } from "./statistics.js";
export { addCounts, type Counts, emptyCounts } from "./study/counts.js";
export type { Distribution, Share } from "./study/figures.js";
export { type Study, type StudyPlan, studyOf } from "./study/study.js";
export { addTally, emptyTally, type Tally } from "./tally.js";
export { type Place, type Results, resultsOf } from "./tournament/results.js";
export { type Organiser, Tournament } from "./tournament/tournament.js";
export { explainerFor, valuationFor } from "./valuation.js";
export {
  type Valuation,
  bestMoveBy,
  formatChance,
  formatChange,
  formatCost,
  formatValue,
  type Horizon,
  marked,
  SERIOUS_COST,
  signOf,
  TOLERANCE,
} from "./values.js";
