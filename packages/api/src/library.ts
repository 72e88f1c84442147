// All that `import … from "dicelog"` gives. What the manual shows of it must keep working, so add with care.

import { builtInGames } from "./games.js";

export type { Standings } from "@dicelog/arena";
export type {
  Advice,
  Explanation,
  HeadToHead,
  PlayerRecord,
  PracticePosition,
  Remark,
  Review,
} from "@dicelog/coach";
export { type Problem, type Result, sum } from "@dicelog/engine/basics";
export type {
  Board,
  ChartTypes,
  Die,
  DieKind,
  Field,
  Game,
  Invariant,
  Line,
  LogEvent,
  Player,
  Trace,
} from "@dicelog/engine/game";
export { defineGame, dieShowing, field, formatLog, turnEventFields } from "@dicelog/engine/game";
export {
  boxes,
  count,
  dice,
  remembered,
  rules,
  type ShortMove,
  setsMaking,
  subsets,
  tiles,
  tracks,
  without,
} from "@dicelog/rules";
export type {
  GoalSettings,
  Horizon,
  Solution,
  SolutionStore,
  SolveSettings,
  Solving,
  Turn,
} from "@dicelog/solver";
export { and, assign, createMachine, emit, enqueueActions, not, or, raise, setup, stateIn } from "xstate";
export { simulate, solve } from "./analyse.js";
export type { Bot, GameState } from "./game-state.js";
export type { TypesOf } from "./games.js";
export { practicePositions, records } from "./records.js";
export { illegal, ok, unwrap } from "./results.js";
export type { ReplaySettings, SimulateSettings, StartSettings } from "./settings.js";
export { replayLog, startGame } from "./start.js";

export { variantOf } from "./variant.js";

export const gameNames: readonly string[] = Object.freeze(builtInGames.map(({ name }) => name));
