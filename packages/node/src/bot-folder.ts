import { readdirSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { attempt, refuse } from "@dicelog/engine/basics";
import { checkName } from "@dicelog/engine/game";
import { isLeft } from "fp-ts/lib/Either.js";
import { onFile, statsOf } from "./files.js";
import type { Command } from "./shell.js";

/** Each bot is a process that stays running for the whole tournament. */
const MOST_BOTS = 100;

/** Python would look in the bot's folder first, where one student's random.py would break everyone's import. */
const RUN_PYTHON =
  "import sys; sys.path.append(sys.path.pop(0)); import runpy; del sys.argv[0]; runpy.run_path(sys.argv[0], run_name='__main__')";

export interface BotFolder {
  readonly commands: ReadonlyMap<string, Command>;
  readonly passedOver: readonly { readonly file: string; readonly reason: string }[];
}

/** The program and its arguments, or why there are none. */
function wayToRun(path: string): readonly [string, ...string[]] | string {
  const { base, ext } = parse(path);
  const [stats, extension, name] = [statsOf(path), ext.toLowerCase(), attempt(() => checkName(base))];
  if (!stats?.isFile()) return "it is not a file";
  if (base.startsWith("_")) return "its name starts with _";
  if (isLeft(name)) return name.left.message;
  if (extension === ".py")
    return [process.platform === "win32" ? "python" : "python3", "-Bc", RUN_PYTHON, path];
  if ([".js", ".mjs", ".cjs"].includes(extension)) return [process.execPath, path];
  const isExecutable = process.platform === "win32" ? extension === ".exe" : (stats.mode & 0o111n) !== 0n;
  return isExecutable ? [path] : "it is not executable, nor a .py, .js or .mjs file";
}

/** Each bot is named after its file, with the extension only if two would be called the same. */
export function botsIn(folder: string): BotFolder {
  const cwd = resolve(folder);
  const files = onFile(folder, "list it", () => readdirSync(folder))
    .filter((file) => !file.startsWith("."))
    .sort()
    .map((file) => ({ file, way: wayToRun(join(cwd, file)) }));
  const programs = files.flatMap(({ file, way }) => (typeof way === "string" ? [] : { ...parse(file), way }));
  if (programs.length > MOST_BOTS)
    refuse("limit", `it holds ${programs.length} bots, and the limit is ${MOST_BOTS}`, { file: folder });
  const commands = programs.map(({ name, base, way: [program, ...args] }) => {
    const alike = programs.filter((other) =>
      [other.name, other.base].some((text) => text.normalize() === name.normalize()),
    );
    return [
      alike.length > 1 || name.trim() === "" ? base : name,
      { program, args, cwd, isInterpreter: args.length > 0 },
    ] as const;
  });
  return {
    commands: new Map(commands),
    passedOver: files.flatMap(({ file, way }) =>
      typeof way === "string" ? { file: join(folder, file), reason: way } : [],
    ),
  };
}
