export {
  type Advice,
  type Adviser,
  adviceFor,
  adviceOf,
  adviserFor,
  adviserForPerson,
  type Disagreement,
  disagreementAt,
  hintFor,
  type Judging,
  judge,
  kindOfMistake,
} from "./advice/advice.js";
export {
  type BlindVerdict,
  type Counselling,
  counselAt,
  describeCounselled,
  judgeBy,
} from "./advice/counsel.js";
export { type Explanation, explain, type MoveAccount } from "./advice/explanation.js";
export { coachFor, type Remark, remarkOn } from "./advice/remark.js";
export { lessonsOf, type PlayedGame } from "./records/played-game.js";
export {
  DEFAULT_PRACTICE_COUNT,
  type Exercise,
  type PracticePosition,
  PracticeSet,
  worstFirst,
} from "./records/practice.js";
export {
  type HeadToHead,
  headToHeadsOf,
  type PlayerRecord,
  recordsOf,
} from "./records/records.js";
export {
  type BluffReview,
  bluffReviewOf,
  checkNothingIsSecret,
  describeBluffs,
  JUDGED_BLIND,
} from "./review/bluff-review.js";
export { ONLY_FINAL_HANDS } from "./review/final-hands.js";
export { describeWinners, rankingOf } from "./review/ranking.js";
export {
  caveatFor,
  type Decision,
  describeAccuracy,
  formatAccuracy,
  type Review,
  reviewOf,
} from "./review/review.js";
export { type Analysis, analysisOf, reviewGame } from "./review/reviewed-game.js";
export {
  AGAINST_THE_BEST,
  amountOf,
  describeChoice,
  describeDisagreement,
  describeMistake,
  describeRemark,
  doing,
  gapOf,
  LEARNED,
  type Measure,
  nameOf,
  stakeOf,
  totalOf,
  worthKnowing,
  worthOf,
} from "./words/coach-words.js";
export { describeRecord } from "./words/record-words.js";
export { describeStep, describeStepInTurn } from "./words/step-words.js";
export { verdictOn } from "./words/verdict-words.js";
