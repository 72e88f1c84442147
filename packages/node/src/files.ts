import {
  type BigIntStats,
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { open, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { freshSeed } from "@dicelog/engine";
import { messageOf, type Problem, Refusal, refuse } from "@dicelog/engine/basics";

const PLAIN_REASONS: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  ELOOP: "its links go round in a circle",
  ENOSPC: "the disk is full (no space left)",
};

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export function fileProblem(file: string, doing: string, error: unknown): Problem {
  const code = codeOf(error);
  const known = PLAIN_REASONS[code] ?? [...getSystemErrorMap().values()].find(([name]) => name === code)?.[1];
  return { kind: "file", file, message: `cannot ${doing}: ${known ?? messageOf(error)}` };
}

export function refuseFile(file: string, doing: string, error: unknown): never {
  throw new Refusal(fileProblem(file, doing, error));
}

/** Whatever goes wrong in `act` is refused as "cannot DOING", in plain words. */
export function onFile<A>(file: string, doing: string, act: () => A): A {
  try {
    return act();
  } catch (error) {
    return refuseFile(file, doing, error);
  }
}

/** Gives nothing if the path cannot be looked at. */
export function statsOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The files below a folder that have this extension, in order of name. Hidden ones are passed over. */
export function filesIn(folder: string, extension: string): readonly string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (!entry.isDirectory()) return entry.name.toLowerCase().endsWith(extension) ? [path] : [];
      try {
        return filesIn(path, extension);
      } catch {
        // A folder that cannot be listed stands for itself, so that reading it says why and the rest go on.
        return [path];
      }
    });
}

/** A file stands for itself, and a folder for the files in it. */
export function expandFolder(path: string, extension: string): readonly string[] {
  if (!isFolder(path)) return [path];
  const files = onFile(path, "list it", () => filesIn(path, extension));
  return files.length > 0 ? files : refuse("file", `this folder holds no *${extension} file`, { file: path });
}

/** The XDG specification has data and cache folders made for their owner alone. */
export const PRIVATE_FOLDER = 0o700;

/** Node's own recursive mkdir never returns on file systems that refuse with ENOENT, as /proc does. */
export function makeFolders(path: string, mode?: number): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolders(dirname(path), mode);
  try {
    mkdirSync(path, mode);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

/** Windows and some file systems cannot sync a folder, or a file that is open only for reading. */
export async function syncPath(path: string): Promise<void> {
  const handle = await open(path, "r").catch(() => undefined);
  await handle?.sync().catch(() => {});
  await handle?.close();
}

/**
 * Writes under another name and then renames, so that a failed write leaves the old file whole.
 * write-file-atomic will not do: it takes a write that a full disk cut short for a whole one.
 */
export async function replaceFile(path: string, content: string | Uint8Array, mode?: number): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  const target = old ? realpathSync(path) : path;
  const draft = join(dirname(target), `.dicelog-${freshSeed()}.tmp`);
  try {
    await writeFile(draft, content, { flag: "wx", flush: true, mode });
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
  await syncPath(dirname(target));
}

/** Saves the text as NAME.EXT, or NAME-2.EXT and so on where that holds something else. Gives the path. */
export function saveUnderFreeName(folder: string, name: string, extension: string, text: string): string {
  return onFile(folder, "save a file there", () => {
    makeFolders(folder);
    for (let copy = 1; ; copy++) {
      const path = join(folder, `${name}${copy > 1 ? `-${copy}` : ""}${extension}`);
      const existing = lstatSync(path, { throwIfNoEntry: false });
      if (!existing) writeFileSync(path, text, { flag: "wx" });
      if (!existing || (existing.isFile() && readFileSync(path, "utf8") === text)) return path;
    }
  });
}

/** Each file once, however its path was written. */
export function distinctPaths(paths: readonly string[]): readonly string[] {
  return [...new Map(paths.map((path) => [resolve(path), path])).values()];
}

/** Whether this is the name of a file that `replaceFile` was writing. */
export function isDraft(name: string): boolean {
  return /^\.dicelog-[\da-f]+\.tmp$/.test(name);
}
