export { accepted, readRecording } from "./law.js";
export { laws } from "./laws.js";
export { formatScript, playthroughs } from "./playthrough.js";
