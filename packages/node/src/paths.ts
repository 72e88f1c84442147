import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { freshSeed, type Result } from "@dicelog/engine";
import { map } from "fp-ts/lib/Either.js";
import { attempt, filesIn, makeFolders, PRIVATE_FOLDER } from "./files.js";

export const LOG_EXTENSION = ".jsonl";

function homeFor(variable: string, unix: string, mac: string, windows: string): string {
  const chosen = process.env[variable];
  // The XDG specification has relative paths ignored.
  if (chosen && isAbsolute(chosen)) return join(chosen, "dicelog");
  if (process.platform === "win32") return join(process.env.LOCALAPPDATA ?? homedir(), "dicelog", windows);
  return join(homedir(), process.platform === "darwin" ? mac : unix, "dicelog");
}

export function dataHome(): string {
  return homeFor("XDG_DATA_HOME", ".local/share", "Library/Application Support", "Data");
}

export function cacheHome(): string {
  return homeFor("XDG_CACHE_HOME", ".cache", "Library/Caches", "Cache");
}

export function newLogPath(game: string): Result<string> {
  const folder = dataHome();
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "").replace("T", "-");
  const name = `${time}-${game}-${freshSeed().slice(0, 6)}${LOG_EXTENSION}`;
  return map(() => join(folder, name))(
    attempt(folder, "make the folder for logs", () => makeFolders(folder, PRIVATE_FOLDER)),
  );
}

export interface StoredLog {
  readonly path: string;
  readonly modified: Date;
  readonly bytes: number;
}

/** The logs in the default folder, the last played first. */
export function storedLogs(): Result<readonly StoredLog[]> {
  const folder = dataHome();
  return attempt(folder, "list the recorded games", () =>
    (existsSync(folder) ? filesIn(folder, LOG_EXTENSION) : [])
      .map((path) => ({ path, stats: statSync(path, { throwIfNoEntry: false }) }))
      .reverse()
      .sort((a, b) => (b.stats?.mtimeMs ?? 0) - (a.stats?.mtimeMs ?? 0))
      .map(({ path, stats }) => ({ path, modified: stats?.mtime ?? new Date(0), bytes: stats?.size ?? 0 })),
  );
}
