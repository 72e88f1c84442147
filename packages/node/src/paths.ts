import { existsSync, lstatSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { freshSeed, logNameFor } from "@dicelog/engine";
import {
  distinctPaths,
  expandFolder,
  filesIn,
  makeFolders,
  onFile,
  PRIVATE_FOLDER,
  statsOf,
} from "./files.js";
import { seatsBeside } from "./seats-file.js";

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

export function roomsHome(): string {
  return join(dataHome(), "rooms");
}

export function newLogPath(game: string): string {
  const folder = dataHome();
  const name = logNameFor(Date.now(), game, freshSeed()) + LOG_EXTENSION;
  onFile(folder, "make the folder for logs", () => makeFolders(folder, PRIVATE_FOLDER));
  return join(folder, name);
}

export interface StoredLog {
  readonly path: string;
  readonly modified: Date;
  readonly isEmpty: boolean;
  readonly isFile: boolean;
}

/** A log that cannot be looked at is dated earliest, and reading it then says why. */
function storedLogAt(path: string): StoredLog {
  const stats = statsOf(path);
  return {
    path,
    modified: stats?.mtime ?? new Date(0),
    isEmpty: !stats?.size,
    isFile: stats?.isFile() ?? true,
  };
}

function lastPlayedFirst(paths: readonly string[]): readonly StoredLog[] {
  return paths
    .map(storedLogAt)
    .reverse()
    .sort((a, b) => b.modified.getTime() - a.modified.getTime());
}

/** A server's rooms are other people's games, and `resume` must not take one for the latest. */
function isRoom(path: string): boolean {
  return dirname(path) === roomsHome() && seatsBeside(path) !== undefined;
}

/** The logs in the default folder. Pipes and devices there are none. */
export function storedLogs(): readonly StoredLog[] {
  const folder = dataHome();
  return onFile(folder, "list the recorded games", () =>
    lastPlayedFirst(existsSync(folder) ? filesIn(folder, LOG_EXTENSION) : []).filter(
      ({ path, isFile }) => isFile && !isRoom(path),
    ),
  );
}

/** The logs at these paths, which may be folders, or with none those in the default folder. The last played come first. */
export function logsAt(paths: readonly string[]): readonly StoredLog[] {
  if (paths.length === 0) return storedLogs();
  for (const path of paths) if (path !== "-") onFile(path, "read it", () => lstatSync(path));
  return lastPlayedFirst(distinctPaths(paths.flatMap((path) => expandFolder(path, LOG_EXTENSION))));
}
