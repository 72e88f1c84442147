// The solver of every game. It is loaded only when a game has no solver of its own to go by.
export { aimForPoints, aimToWin } from "./aims.js";
export { guessSize, hasEndlessTurn } from "./budget.js";
export { Graph } from "./graph.js";
export { ABSENT, PositionIndex } from "./position-index.js";
export { Positions } from "./positions.js";
export { fieldsOf, nameOfState, Stepper } from "./stepper.js";
export { MOST_THROWS } from "./throws.js";
export { FOR_A_HINT, FOR_A_SOLUTION, turnAppraiser } from "./turn-planner.js";
export { chartSolver } from "./whole-game.js";
