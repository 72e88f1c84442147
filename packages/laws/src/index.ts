export { type CheckSettings, checkLaws, type GameReport, type LawVerdict } from "./check.js";
export { type Proof, prove } from "./exhaustive.js";
export type { Law } from "./law.js";
export { lawsOfGame, playthroughsOf } from "./laws.js";
export { formatScript, type Playthrough } from "./playthrough.js";
