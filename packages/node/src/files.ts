import {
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
import { dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { freshSeed, type Problem, type Result } from "@dicelog/engine";
import { getOrElse, isRight, left, right, tryCatch } from "fp-ts/lib/Either.js";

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
  return {
    kind: "file",
    file,
    message: `cannot ${doing}: ${known ?? (error instanceof Error ? error.message : error)}`,
  };
}

export function attempt<A>(file: string, doing: string, act: () => A): Result<A> {
  return tryCatch(act, (error) => fileProblem(file, doing, error));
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
      // A folder that cannot be listed stands for itself, so that reading it says why and the rest go on.
      if (entry.isDirectory())
        return getOrElse((): readonly string[] => [path])(
          attempt(path, "list it", () => filesIn(path, extension)),
        );
      return entry.name.toLowerCase().endsWith(extension) ? [path] : [];
    });
}

/** A file stands for itself, and a folder for the files in it. */
export function expandFolder(path: string, extension: string): Result<readonly string[]> {
  if (!isFolder(path)) return right([path]);
  const files = attempt(path, "list it", () => filesIn(path, extension));
  const isEmpty = isRight(files) && files.right.length === 0;
  return isEmpty
    ? left({ kind: "file", file: path, message: `this folder holds no *${extension} file` })
    : files;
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

/** Writes under another name and then renames, so that a failed write leaves the old file whole. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const target = old ? realpathSync(path) : path;
  const draft = join(dirname(target), `.dicelog-${freshSeed()}.tmp`);
  try {
    writeFileSync(draft, content, { flag: "wx", flush: true });
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Saves the text as NAME.EXT, or NAME-2.EXT and so on where that holds something else. Gives the path. */
export function saveUnderFreeName(
  folder: string,
  name: string,
  extension: string,
  text: string,
): Result<string> {
  return attempt(folder, "save a file there", () => {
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
