import { freshSeed, type GameLabel } from "@dicelog/engine";
import { getOrCreate } from "@dicelog/engine/basics";
import { extend, type KeptGame, revision, withLog, write } from "./games.js";

export type LoggedGame = Pick<KeptGame, "summary" | "log"> & { readonly label?: GameLabel };

export interface Imported {
  readonly id: string;
  /** A longer copy of a game that is here extends it, and a shorter or equal one is known. */
  readonly as: "new" | "longer" | "known";
}

/** Two games of real dice may well begin alike, but not for this many events. */
const TELLING_EVENTS = 20;

/** A name may have been corrected, so the first line is left out. */
function playOf({ log }: LoggedGame): string {
  return log.slice(log.indexOf("\n"));
}

function runAlike(one: LoggedGame, other: LoggedGame): boolean {
  return playOf(one).startsWith(playOf(other)) || playOf(other).startsWith(playOf(one));
}

/** With no label to go by, one log that starts another is the same game only if chance cannot explain it. */
function seemsSame(game: LoggedGame, stored: KeptGame, idInName: string | undefined): boolean {
  if (game.log === stored.log) return true;
  if (game.label || !runAlike(game, stored)) return false;
  if (idInName) return stored.id.startsWith(idInName);
  return (
    stored.opening.includes('"source":"seed"') ||
    Math.min(game.summary.events, stored.summary.events) >= TELLING_EVENTS
  );
}

/** Takes all of the games or none. Those with no label keep their order, and the last is dated by the file. */
export function importGames(
  games: readonly LoggedGame[],
  file: Pick<File, "name" | "lastModified">,
): Promise<readonly Imported[]> {
  const [, day = "", idInName] =
    (games.length === 1 && /^(\d{4}-\d\d-\d\d)-[a-z][a-z\d-]*-([\da-f]{6})\b/.exec(file.name)) || [];
  const dated = Math.min(
    Date.now(),
    file.lastModified,
    Date.parse(`${day}T12:00Z`) || Number.POSITIVE_INFINITY,
  );
  return write(async (transaction) => {
    const store = transaction.objectStore("games");
    const alike = new Map<string, Promise<KeptGame[]>>();
    async function storedWith(opening: string): Promise<KeptGame[]> {
      return Promise.all(
        (await store.index("opening").getAll(opening)).map((game) => withLog(transaction, game)),
      );
    }
    // No two games of one file are the same game, unless their labels say so.
    const taken = new Set(games.flatMap(({ label }) => label?.id ?? []));

    const results: Imported[] = [];
    for (const [place, game] of games.entries()) {
      const { log, summary, label } = game;
      const opening = log.slice(0, log.indexOf("\n"));
      const namesake = label && (await store.get(label.id));
      const labelled = namesake && (await withLog(transaction, namesake));
      const others = (await getOrCreate(alike, opening, () => storedWith(opening))).filter(
        ({ id }) => !taken.has(id),
      );
      const same =
        labelled && runAlike(game, labelled)
          ? labelled
          : (others.find((other) => other.log === log) ??
            others.find((other) => seemsSame(game, other, idInName)));
      const id = same?.id ?? (label && !namesake ? label.id : `${idInName ?? ""}${freshSeed()}`);
      const isKnown = same !== undefined && same.summary.events >= summary.events;
      taken.add(id);
      results.push({ id, as: isKnown ? "known" : same ? "longer" : "new" });
      if (isKnown) continue;
      const played = Math.max(same?.played ?? 0, label?.played ?? dated - (games.length - 1 - place));
      const standIns = label?.standIns ?? same?.standIns;
      const entry = {
        id,
        played,
        opening: same?.opening ?? opening,
        summary: { ...summary, players: (same?.summary ?? summary).players },
        ...(standIns && { standIns }),
      };
      await extend(
        transaction,
        entry,
        same?.summary.events ?? 0,
        same ? playOf(game).slice(playOf(same).length) : log,
      );
    }
    return results;
  }).finally(() => revision.value++);
}
