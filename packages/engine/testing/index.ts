import { flowLaws } from "./flow-laws.js";
import type { Law } from "./law.js";
import { logLaws } from "./log-laws.js";

export { accepted, type Law, readRecording } from "./law.js";
export { type Fixed, formatScript, type Playthrough, playthroughs } from "./playthrough.js";

/** What every game obeys, by name. */
export const laws: Readonly<Record<string, Law>> = { ...flowLaws, ...logLaws };
