import { flowLaws } from "./flow-laws.js";
import type { Law } from "./law.js";
import { logLaws } from "./log-laws.js";

/** What every game obeys, by name. */
export const laws: Readonly<Record<string, Law>> = { ...flowLaws, ...logLaws };
