export const MAX_LINE_BYTES = 64 * 1024;
export const MAX_NAME_CODE_POINTS = 64;
export const MAX_SEED_LENGTH = 1000;
export const MAX_EVENTS = 1_000_000;
export const MAX_PLAYERS = 10;

/** How many games of each kind a check generates, unless told otherwise. */
export const DEFAULT_RUNS = 150;
