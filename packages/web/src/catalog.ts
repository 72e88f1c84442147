import { type CatalogGame, catalogued, inEdition } from "@dicelog/analysis";
import { builtInGames } from "@dicelog/api";
import { gameFrom } from "@dicelog/engine/game";

/** The built-in games, and once they have been plugged in, the host's. */
export const catalog: CatalogGame[] = [...builtInGames];

/** `address` is that of the module that the host made of its plugins. It is named after its content. */
export async function plugIn(address: string): Promise<void> {
  const { default: exported }: { default: readonly unknown[] } = await import(address);
  catalog.push(...exported.map((game) => inEdition(catalogued(gameFrom(game)), async () => address)));
}
