import { dateOfLog, freshSeed, type GameLabel, idInName } from "@dicelog/engine";
import { getOrCreate } from "@dicelog/engine/basics";
import type { StoredGame } from "./database.js";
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
function seemsSame(game: LoggedGame, stored: KeptGame, namedId: string | undefined): boolean {
  if (playOf(game) === playOf(stored)) return true;
  if (game.label || !runAlike(game, stored)) return false;
  if (namedId) return stored.id.startsWith(namedId);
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
  const namedId = games.length === 1 ? idInName(file.name) : undefined;
  const dated = Math.min(Date.now(), dateOfLog(file.name, file.lastModified));
  return write(async (transaction) => {
    const store = transaction.objectStore("games");
    const stored = await store.getAll();
    const alike = new Map<string, Promise<KeptGame[]>>();
    function storedWith(opening: string): Promise<KeptGame[]> {
      const mayBeSame = ({ id, opening: own, formerOpenings = [] }: StoredGame): boolean =>
        own === opening ||
        formerOpenings.includes(opening) ||
        (namedId !== undefined && id.startsWith(namedId));
      return Promise.all(stored.filter(mayBeSame).map((game) => withLog(transaction, game)));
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
            others.find((other) => seemsSame(game, other, namedId)));
      const id = same?.id ?? (label && !namesake ? label.id : `${namedId ?? ""}${freshSeed()}`);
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
        ...(same?.formerOpenings && { formerOpenings: same.formerOpenings }),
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
