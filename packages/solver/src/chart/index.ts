// The solver of every game. It is loaded only when a game has no solver of its own to go by.

export { holdsEverywhere, inconsistencyAt } from "./consistency.js";
export { equilibriumSolver } from "./equilibrium/equilibrium.js";
export { type Aim, aimForPoints, aimToWin } from "./graph/aims.js";
export { learner, METHOD, trier } from "./learned/learner.js";
export { Network } from "./learned/network.js";
export { botsFor, diceStyle, moveStyle, oneOf, whyEndless } from "./playouts.js";
export { clashInRandomGames } from "./positions/key-sample.js";
export { type Clash, describeClash, KeyTest } from "./positions/key-test.js";
export { layoutHashOf } from "./positions/layout-hash.js";
export { ABSENT, PositionIndex } from "./positions/position-index.js";
export { Stepper } from "./positions/stepper.js";
export { MOST_LISTED } from "./positions/throws.js";
export { inSlices } from "./task.js";
export { FOR_A_HINT, FOR_A_SOLUTION, turnValuation } from "./turn/planner.js";
export { BUDGET, type Budget, guessSize, hasEndlessTurn } from "./whole-game/budget.js";
export { chartSolver } from "./whole-game/whole-game.js";
