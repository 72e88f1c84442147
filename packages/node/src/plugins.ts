import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  attemptAsync,
  isRecord,
  type Problem,
  placeOfError,
  quote,
  Refusal,
  refuse,
  unlessRefused,
} from "@dicelog/engine/basics";
import { type CatalogGame, catalogued, type Game, gameFrom } from "@dicelog/engine/game";
import { isLeft } from "fp-ts/lib/Either.js";
import { bundleOf, type OwnModules, type Plugins } from "./bundle.js";
import { distinctPaths, onFile, refuseFile, statsOf } from "./files.js";
import { registerHooks } from "./module-hooks.js";

/** The line that some words lead to, one after another, from this line on. */
function lineAfter(path: string, line: number, trail: readonly unknown[]): number {
  const lines = trail.length > 0 && existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
  return trail.reduce((from: number, word) => {
    const escaped = `${word}`.replace(/\W/g, "\\$&");
    const asCode = new RegExp(`(["'\`])${escaped}\\1|(^|[{,])\\s*${escaped}\\s*[:(,]`);
    return lines.findIndex((text, place) => place >= from - 1 && asCode.test(text)) + 1 || from;
  }, line);
}

/** An error in a plugin's own code, at the line where it was thrown if its stack tells that. */
export function pluginProblem(files: readonly string[], error: unknown): Problem {
  const message = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
  const place = placeOfError(error);
  if (!place) return { kind: "file", file: files.join(", "), message };
  const path = place.file.startsWith("file:") ? fileURLToPath(place.file) : place.file;
  const file =
    files.find((given) => existsSync(given) && realpathSync(given) === path) ?? relative(".", path);
  const trail = isRecord(error) && Array.isArray(error.trail) ? error.trail : [];
  return { kind: "file", file, line: lineAfter(path, place.line, trail), message };
}

async function gamesIn(file: string, modules: OwnModules): Promise<readonly Game[]> {
  if (!onFile(file, "load the plugin", () => statSync(file)).isFile())
    refuseFile(file, "load the plugin", "it is not a file");
  try {
    const { default: exported }: { default?: unknown } = await import(pathToFileURL(file).href);
    const values: readonly unknown[] = Array.isArray(exported) ? exported : [exported];
    if (exported === undefined || values.length === 0)
      refuse("file", "its default export must be a game or a list of games");
    return values.map(gameFrom);
  } catch (error) {
    const problem = pluginProblem([file], error);
    // Node does not say where a module's syntax is wrong, but the bundler does.
    const found =
      error instanceof SyntaxError &&
      (await attemptAsync(() => bundleOf({ files: [file], modules }, "node")));
    const where = found && isLeft(found) ? `, at ${found.left.file}:${found.left.line}` : "";
    throw new Refusal({ ...problem, message: problem.message + where });
  }
}

/** Gives nothing where a hash would not stand for the rules: after an edit since loading, or if the code can read outside itself. */
async function codeHashOf(plugins: Plugins, loadedAt: number): Promise<string | undefined> {
  const bundle = await unlessRefused(bundleOf(plugins, "node"));
  const isAsLoaded = bundle?.sources.every((file) => Number(statsOf(file)?.ctimeMs) < loadedAt);
  return bundle && isAsLoaded && !bundle.readsOutside ? bundle.hash : undefined;
}

/** The games that these modules export. No two may share a name. */
export async function loadPlugins({ files, modules }: Plugins): Promise<readonly CatalogGame[]> {
  const distinct = distinctPaths(files);
  registerHooks(modules);
  const loadedAt = Date.now();
  const games: CatalogGame[] = [];
  for (const file of distinct) {
    let hash: Promise<string | undefined> | undefined;
    const codeHash = (): Promise<string | undefined> => {
      hash ??= codeHashOf({ files: [file], modules }, loadedAt);
      return hash;
    };
    for (const game of await gamesIn(file, modules)) {
      if (games.some(({ name }) => name === game.name))
        refuse("file", `there is already a game called ${quote(game.name)}`, { file });
      games.push({ ...catalogued(game), codeHash });
    }
  }
  return games;
}
