import { builtInGames } from "@dicelog/api";
import { type CatalogGame, catalogued, gameFrom } from "@dicelog/engine/game";

/** The built-in games, and once they have been plugged in, the host's. */
export const catalog: CatalogGame[] = [...builtInGames];

/** `address` is that of the module that the host made of its plugins. It is named after its content. */
export async function plugIn(address: string): Promise<void> {
  const plugins: { default: readonly unknown[]; readsOutside?: boolean } = await import(address);
  const codeHash = async (): Promise<string | undefined> => (plugins.readsOutside ? undefined : address);
  catalog.push(...plugins.default.map((game) => ({ ...catalogued(gameFrom(game)), codeHash })));
}
