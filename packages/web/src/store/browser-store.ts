import {
  type Correction,
  freshSeed,
  type LogStore,
  type Match,
  outcomeOf,
  type StandIn,
} from "@dicelog/engine";
import { problemIn, unlessRefused } from "@dicelog/engine/basics";
import { formatLog, type LogEvent, linesOf, splitLines } from "@dicelog/engine/game";
import { runsOf, type StoredGame } from "./database.js";
import {
  extend,
  read,
  refuseMissing,
  revision,
  type UnsavedGame,
  unsaved,
  wasDeleted,
  write,
} from "./games.js";

function withoutCorrectionMark({ correction: _, ...rest }: StoredGame): StoredGame {
  return rest;
}

/** A game's log in IndexedDB. Where that fails, the game is held in `unsaved`, and each later append tries it all again. */
export class BrowserStore implements LogStore {
  /** What was stored beside the lines that were last read. */
  correction: Correction | undefined;
  opening: string | undefined;

  constructor(
    readonly id: string,
    readonly standIns?: readonly StandIn[],
  ) {}

  async read(from: number): Promise<readonly string[]> {
    const { id } = this;
    const held = this.#held;
    if (held) return linesOf(held.match.eventsFrom(from));
    const reading = read(async (transaction) => {
      const game = await transaction.objectStore("games").get(id);
      this.correction = game?.correction;
      this.opening = game?.opening;
      // A game that is gone, and that nobody deleted, went with the site's data. The next append stores it again.
      if (!game || game.summary.events <= from) return game || from === 0 || !wasDeleted(id) ? [] : "missing";
      const runs = transaction.objectStore("events");
      const [, first = 0] = (await runs.openKeyCursor(runsOf(id, 0, from), "prev"))?.key ?? [];
      return splitLines((await runs.getAll(runsOf(id, first))).join("")).slice(from - first);
    });
    // If storage has failed, the append that follows will say so.
    const lines = (await unlessRefused(reading)) ?? [];
    return lines === "missing" ? refuseMissing() : lines;
  }

  async append(expectedSeq: number, events: readonly LogEvent[], match: Match): Promise<boolean> {
    const { id } = this;
    const held = this.#held;
    if (held && held.match.seq !== expectedSeq) return false;
    const { header, correction } = match;
    const standIns = this.standIns ?? held?.entry.standIns;
    const opening = JSON.stringify({ seq: 0, ...header });
    const entry = {
      id,
      played: Date.now(),
      opening,
      summary: outcomeOf(match),
      ...(correction && { correction }),
      ...(standIns && { standIns }),
    };
    const eventsStored = held?.eventsStored ?? expectedSeq;
    const others = (): readonly UnsavedGame[] => unsaved.peek().filter((game) => game.entry.id !== id);
    try {
      const isAppended = await write(async (transaction) => {
        const stored = await transaction.objectStore("games").get(id);
        const from = stored ? eventsStored : 0;
        const isAsRead = (stored?.summary.events ?? 0) === from;
        if (isAsRead)
          await extend(
            transaction,
            { ...(stored && withoutCorrectionMark(stored)), ...entry },
            from,
            formatLog(from === expectedSeq ? events : match.eventsFrom(from)),
          );
        // Moves that were shown here must not be lost to another tab's, so they become a game of their own.
        else if (held)
          await extend(transaction, { ...entry, id: freshSeed() }, 0, formatLog(match.eventsFrom(0)));
        return isAsRead;
      });
      if (held) unsaved.value = others();
      return isAppended;
    } catch (error) {
      unsaved.value = [...others(), { entry, match, eventsStored, reason: problemIn(error).message }];
      return true;
    }
  }

  get #held(): UnsavedGame | undefined {
    return unsaved.peek().find(({ entry }) => entry.id === this.id);
  }
}

export async function saveUnsaved(): Promise<void> {
  for (const { entry, match } of unsaved.peek())
    await new BrowserStore(entry.id).append(match.seq, [], match);
  revision.value++;
}
