export * from "./records.js";
export * from "./review.js";
export * from "./simulation.js";
export * from "./solution.js";
export * from "./standings.js";
export * from "./statistics.js";
export * from "./tally.js";
