import { existsSync, realpathSync, statSync } from "node:fs";
import nodeModule from "node:module";
import { relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  attemptAsync,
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

type Resolve = (specifier: string, context?: unknown) => unknown;

/**
 * A file that has no dicelog of its own to import, as after a global install, is lent this one. Only the import itself can
 * tell: `require` also looks in NODE_PATH, and a plugin may link to, or import, files that are anywhere.
 */
function lendLibrary(modules: OwnModules): void {
  function resolve(specifier: string, context: unknown, next: Resolve): unknown {
    try {
      return next(specifier, context);
    } catch (error) {
      if (!Object.hasOwn(modules, specifier)) throw error;
      return next(modules[specifier] ?? specifier, context);
    }
  }
  // Newer versions of Node warn of `register`, and older ones have nothing else.
  const registerHooks: unknown = Reflect.get(nodeModule, "registerHooks");
  if (typeof registerHooks === "function") return void registerHooks({ resolve });
  const source = `const own = new Map(${JSON.stringify(Object.entries(modules))});
    export const resolve = (specifier, context, next) =>
      own.has(specifier) ? next(specifier, context).catch(() => next(own.get(specifier), context)) : next(specifier, context);`;
  nodeModule.register(`data:text/javascript,${encodeURIComponent(source)}`);
}

/** An error in a plugin's own code, at the line where it was thrown if its stack tells that. */
export function pluginProblem(files: readonly string[], error: unknown): Problem {
  const message = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
  const place = placeOfError(error);
  if (!place) return { kind: "file", file: files.join(", "), message };
  const path = place.file.startsWith("file:") ? fileURLToPath(place.file) : place.file;
  const file =
    files.find((given) => existsSync(given) && realpathSync(given) === path) ?? relative(".", path);
  return { kind: "file", file, line: place.line, message };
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

/** The games that these modules export. No two may share a name, with each other or with those already `known`. */
export async function loadPlugins(
  { files, modules }: Plugins,
  known: readonly Game[],
): Promise<readonly CatalogGame[]> {
  const distinct = distinctPaths(files);
  lendLibrary(modules);
  const loadedAt = Date.now();
  const games: CatalogGame[] = [];
  for (const file of distinct) {
    let hash: Promise<string | undefined> | undefined;
    const codeHash = (): Promise<string | undefined> => {
      hash ??= codeHashOf({ files: [file], modules }, loadedAt);
      return hash;
    };
    for (const game of await gamesIn(file, modules)) {
      if ([...known, ...games].some(({ name }) => name.toLowerCase() === game.name.toLowerCase()))
        refuse("file", `there is already a game called ${quote(game.name)}`, { file });
      games.push({ ...catalogued(game), codeHash });
    }
  }
  return games;
}
