import { type CatalogGame, catalogued } from "@dicelog/analysis";
import { builtInGames } from "@dicelog/api";
import { slowChartNote } from "@dicelog/engine";
import { findTypedGame, type Game } from "@dicelog/engine/game";
import { loadPlugins } from "@dicelog/node";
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

export async function plugIn(files: readonly string[]): Promise<void> {
  if (files.length === 0) return;
  plugins = files;
  const own = (name: string): string => new URL(`../library/${name}.js`, import.meta.url).href;
  const loaded = await loadPlugins(files, builtInGames, {
    dicelog: own("library"),
    "dicelog/testing": own("testing"),
  });
  games = [...builtInGames, ...loaded.map(catalogued)];
}

export function gameNamed(name: string): CatalogGame {
  return findTypedGame(games, name);
}

export function noteIfInterpreted(game: Game): void {
  const reason = slowChartNote(game);
  if (reason) note(reason);
}
