import { freshSeed, type Result } from "@dicelog/engine";
import { entryFor, extend, type KeptGame, logIn, revision, write } from "./games.js";
import type { LoggedGame } from "./logged-game.js";

export interface Imported {
  readonly id: string;
  /** A longer copy of a game that is here extends it, and a shorter or equal one is known. */
  readonly as: "new" | "longer" | "known";
}

/** Takes all of the games or none. They keep their order, with the last dated `played`. */
export async function importGames(
  games: readonly LoggedGame[],
  played: number,
): Promise<Result<readonly Imported[]>> {
  const imported = await write(async (transaction) => {
    const alike = new Map<string, KeptGame[]>();
    async function openingAs({ opening }: KeptGame): Promise<KeptGame[]> {
      const stored = alike.has(opening)
        ? []
        : await transaction.objectStore("games").index("opening").getAll(opening);
      const found =
        alike.get(opening) ??
        (await Promise.all(
          stored.map(async (game) => ({ ...game, log: await logIn(transaction, game.id) })),
        ));
      alike.set(opening, found);
      return found;
    }

    const results: Imported[] = [];
    for (const [place, game] of games.entries()) {
      const fresh = entryFor(freshSeed(), game, played - (games.length - 1 - place));
      const others = await openingAs(fresh);
      const known = others.find(({ log }) => log.startsWith(game.log));
      const shorter = others.find(({ log }) => game.log.startsWith(log));
      const entry = { ...fresh, id: (known ?? shorter ?? fresh).id };
      results.push({ id: entry.id, as: known ? "known" : shorter ? "longer" : "new" });
      if (known) continue;
      await extend(transaction, entry, shorter?.summary.events ?? 0);
      others.splice(shorter ? others.indexOf(shorter) : others.length, 1, entry);
    }
    return results;
  });
  revision.value++;
  return imported;
}
