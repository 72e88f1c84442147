// A log's file is named after its time, its game and the start of its id, so that a copy of it keeps them.

const ID_LENGTH = 6;
const NAME = /^(\d{4}-\d\d-\d\d)(?:-(\d\d)(\d\d)(\d\d))?-[a-z\d-]*?-([\da-f]{6})\b(?![\w-]*-[\da-f]{6}\b)/;

/** Without its extension. The time is in UTC. */
export function logNameFor(time: number, game: string, id: string): string {
  const stamp = new Date(time).toISOString().slice(0, 19).replaceAll(":", "").replace("T", "-");
  return `${stamp}-${game}-${id.slice(0, ID_LENGTH)}`;
}

export function idInName(name: string): string | undefined {
  return NAME.exec(name)?.[5];
}

/** When a file's game was played, in milliseconds since 1970. Copying changes a file's own time, so its name comes first. */
export function dateOfLog(name: string, modified: number): number {
  const [, day, hours, minutes, seconds] = NAME.exec(name) ?? [];
  const named = Date.parse(hours ? `${day}T${hours}:${minutes}:${seconds}Z` : `${day}T12:00Z`);
  const isOfThatDay = !hours && new Date(modified).toISOString().startsWith(`${day}`);
  return Number.isNaN(named) || isOfThatDay ? modified : named;
}
