import { existsSync, realpathSync, statSync } from "node:fs";
import nodeModule from "node:module";
import { pathToFileURL } from "node:url";
import { type Problem, quote, Refusal, refuse } from "@dicelog/engine/basics";
import { type Game, gameFrom } from "@dicelog/engine/game";
import { distinctPaths, onFile, refuseFile } from "./files.js";

/** The library's modules in this install, by the names that a plugin imports them under. */
export type OwnModules = Readonly<Record<string, string>>;

/** A plugin in a folder with no dicelog of its own, as after a global install, is lent this one. */
function lendLibrary(modules: OwnModules): void {
  const resolveOwn = (
    specifier: string,
    context: unknown,
    next: (specifier: string, context: unknown) => unknown,
  ): unknown =>
    next(Object.hasOwn(modules, specifier) ? (modules[specifier] ?? specifier) : specifier, context);
  // Newer versions of Node warn of `register`, and older ones have nothing else.
  const registerHooks: unknown = Reflect.get(nodeModule, "registerHooks");
  if (typeof registerHooks === "function") return void registerHooks({ resolve: resolveOwn });
  const source = `const own = new Map(${JSON.stringify(Object.entries(modules))});
    export const resolve = (specifier, context, next) => next(own.get(specifier) ?? specifier, context);`;
  nodeModule.register(`data:text/javascript,${encodeURIComponent(source)}`);
}

function findsLibrary(url: string): boolean {
  try {
    return nodeModule.createRequire(url).resolve("dicelog") !== "";
  } catch {
    return false;
  }
}

/** An error in a plugin's own code, at the line where it was thrown if its stack tells that. */
export function pluginProblem(files: readonly string[], error: unknown): Problem {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const message = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
  for (const file of files) {
    const [, after] = stack.split(`${pathToFileURL(existsSync(file) ? realpathSync(file) : file).href}:`);
    if (after !== undefined) return { kind: "file", file, line: Number.parseInt(after, 10), message };
  }
  return { kind: "file", file: files.join(", "), message };
}

async function gamesIn(file: string): Promise<readonly Game[]> {
  if (!onFile(file, "load the plugin", () => statSync(file)).isFile())
    refuseFile(file, "load the plugin", "it is not a file");
  try {
    const { default: exported }: { default?: unknown } = await import(pathToFileURL(file).href);
    const values: readonly unknown[] = Array.isArray(exported) ? exported : [exported];
    if (exported === undefined || values.length === 0)
      refuse("file", "its default export must be a game or a list of games");
    return values.map(gameFrom);
  } catch (error) {
    throw new Refusal(pluginProblem([file], error));
  }
}

/** The games that these modules export. No two may share a name, with each other or with those already `known`. */
export async function loadPlugins(
  files: readonly string[],
  known: readonly Game[],
  modules: OwnModules,
): Promise<readonly Game[]> {
  const distinct = distinctPaths(files);
  if (!distinct.every((file) => findsLibrary(pathToFileURL(file).href))) lendLibrary(modules);
  const games: Game[] = [];
  for (const file of distinct) {
    for (const game of await gamesIn(file)) {
      if ([...known, ...games].some(({ name }) => name.toLowerCase() === game.name.toLowerCase()))
        refuse("file", `there is already a game called ${quote(game.name)}`, { file });
      games.push(game);
    }
  }
  return games;
}
