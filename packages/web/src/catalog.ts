import { builtInGames } from "@dicelog/api";
import { type CatalogGame, catalogued, gameFrom, withPlugins } from "@dicelog/engine/game";

/** The built-in games, and once they have been plugged in, the host's. */
export const catalog: CatalogGame[] = [...builtInGames];

/** `address` is that of the module that the host made of its plugins. It is named after its content. */
export async function plugIn(address: string): Promise<void> {
  const plugins: { default: readonly unknown[]; readsOutside?: boolean } = await import(address);
  const codeHash = async (): Promise<string | undefined> => (plugins.readsOutside ? undefined : address);
  const own = plugins.default.map((game) => ({ ...catalogued(gameFrom(game)), codeHash }));
  catalog.splice(0, catalog.length, ...withPlugins(builtInGames, own));
}
