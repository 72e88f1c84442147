import { freshSeed } from "@dicelog/engine";
import { remembered } from "@dicelog/engine/basics";
import { extend, type KeptGame, revision, withLog, write } from "./games.js";

export type LoggedGame = Pick<KeptGame, "summary" | "log">;

export interface Imported {
  readonly id: string;
  /** A longer copy of a game that is here extends it, and a shorter or equal one is known. */
  readonly as: "new" | "longer" | "known";
}

/** Takes all of the games or none. They keep their order, with the last dated `played`. */
export function importGames(games: readonly LoggedGame[], played: number): Promise<readonly Imported[]> {
  return write(async (transaction) => {
    const alike = new Map<string, Promise<KeptGame[]>>();
    async function storedWith(opening: string): Promise<KeptGame[]> {
      const stored = await transaction.objectStore("games").index("opening").getAll(opening);
      return Promise.all(stored.map((game) => withLog(transaction, game)));
    }

    const results: Imported[] = [];
    for (const [place, { log, summary }] of games.entries()) {
      const opening = log.slice(0, log.indexOf("\n"));
      const others = await remembered(alike, opening, () => storedWith(opening));
      const known = others.find((other) => other.log.startsWith(log));
      const shorter = others.find((other) => log.startsWith(other.log));
      const id = (known ?? shorter)?.id ?? freshSeed();
      results.push({ id, as: known ? "known" : shorter ? "longer" : "new" });
      if (known) continue;
      const entry = { id, played: played - (games.length - 1 - place), opening, summary };
      await extend(transaction, entry, shorter?.summary.events ?? 0, log.slice(shorter?.log.length));
      others.splice(shorter ? others.indexOf(shorter) : others.length, 1, { ...entry, log });
    }
    return results;
  }).finally(() => revision.value++);
}
