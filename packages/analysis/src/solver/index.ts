// The solver of every game. It is loaded only when a game has no solver of its own to go by.
export { type Aim, aimForPoints, aimToWin } from "./aims.js";
export { BUDGET, type Budget, guessSize, hasEndlessTurn } from "./budget.js";
export { holdsEverywhere, inconsistencyAt } from "./consistency.js";
export { clashInRandomGames } from "./key-sample.js";
export { type Clash, describeClash, KeyTest } from "./key-test.js";
export { botsFor, diceStyle, moveStyle, oneOf, whyEndless } from "./playouts.js";
export { ABSENT, PositionIndex } from "./position-index.js";
export { Stepper } from "./stepper.js";
export { inSlices } from "./task.js";
export { MOST_LISTED } from "./throws.js";
export { FOR_A_HINT, FOR_A_SOLUTION, turnValuation } from "./turn-planner.js";
export { chartSolver } from "./whole-game.js";
