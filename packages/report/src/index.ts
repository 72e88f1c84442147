export { intervalText, percent } from "./findings/charts.js";
export { namesOf, studyFindings } from "./findings/study-findings.js";
export { type Failure, type TournamentReport, tournamentFindings } from "./findings/tournament-findings.js";
export { formatFindings, formatPage } from "./html.js";
