export { intervalText, percent } from "./findings/charts.js";
export type {
  Answer,
  Axis,
  Bars,
  HeatMap,
  Histogram,
  Question,
  QuestionPage,
} from "./findings/question-page.js";
export { LADDER_QUESTION, namesOf, studyFindings } from "./findings/study-findings.js";
export { describeRung } from "./findings/study-verdicts.js";
export { type Failure, tournamentFindings } from "./findings/tournament-findings.js";
export { MOST_PAGE_EVENTS, reportOf } from "./review/report.js";
export type { Frame, PlayerSummary, ReportData } from "./review/report-data.js";
