export const MAX_LINE_BYTES = 64 * 1024;
export const MAX_NAME_CODE_POINTS = 64;
export const MAX_SEED_LENGTH = 1000;
export const MAX_EVENTS = 1_000_000;
export const MAX_PLAYERS = 10;
/** Enough for a script that pins a game at the limit of events. */
export const MAX_STATEMENTS = 4_000_000;
export const MAX_TEXT_FILE_BYTES = 128 * 1024 * 1024;

/** How many games of each kind a check generates, unless told otherwise. */
export const DEFAULT_RUNS = 150;

export function isTooLong(line: string): boolean {
  // A UTF-16 unit is at most three bytes of UTF-8, so most lines need no measuring.
  return line.length * 3 > MAX_LINE_BYTES && new TextEncoder().encode(line).length > MAX_LINE_BYTES;
}

export const LINE_LIMIT_MESSAGE = `the line is longer than the limit of ${MAX_LINE_BYTES / 1024} KiB`;

export const MAX_SIDES = 1000;
