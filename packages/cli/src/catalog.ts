import { builtInGames } from "@dicelog/api";
import { slowChartNote } from "@dicelog/engine";
import { type CatalogGame, findTypedGame, type Game, withPlugins } from "@dicelog/engine/game";
import { loadPlugins, type Plugins } from "@dicelog/node";
import { note } from "./terminal/output.js";

let plugins: readonly string[] = [];
let games: readonly CatalogGame[] = builtInGames;

/** The built-in games, and then those of the plugins. */
export function catalog(): readonly CatalogGame[] {
  return games;
}

export function pluginFiles(): readonly string[] {
  return plugins;
}

/** Gives nothing if no plugin was named. */
export function pluginsInUse(): Plugins | undefined {
  const own = (name: string): string => new URL(`../library/${name}.js`, import.meta.url).href;
  const modules = { dicelog: own("library"), "dicelog/testing": own("testing") };
  return plugins.length > 0 ? { files: plugins, modules } : undefined;
}

export async function plugIn(files: readonly string[]): Promise<void> {
  plugins = files;
  const inUse = pluginsInUse();
  if (inUse) games = withPlugins(builtInGames, await loadPlugins(inUse));
}

export function gameNamed(name: string): CatalogGame {
  return findTypedGame(games, name);
}

export function noteIfInterpreted(game: Game): void {
  const reason = slowChartNote(game);
  if (reason) note(reason);
}
