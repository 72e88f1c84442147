import type { Match } from "@dicelog/engine";
import { refuse, unlessRefused } from "@dicelog/engine/basics";
import { formatLog } from "@dicelog/engine/game";
import { signal } from "@preact/signals";
import * as t from "io-ts";
import { isFull, refuseStorage, runsOf, type StoredGame, type Transaction, transact } from "./database.js";
import { askToPersist } from "./persistence.js";
import { recall, remember } from "./small-values.js";
import { dropTables } from "./tables.js";

export interface KeptGame extends StoredGame {
  /** Format 1, as dicelog writes it. */
  readonly log: string;
}

export interface UnsavedGame {
  readonly entry: StoredGame;
  readonly match: Match;
  /** How many of the game's events are in storage. */
  readonly eventsStored: number;
  readonly reason: string;
}

/** Games that storage would not take. They last as long as the page. */
export const unsaved = signal<readonly UnsavedGame[]>([]);

/** Goes up whenever this tab or another changes what is stored. */
export const revision = signal(0);

function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel("dicelog");
  } catch {
    // Firefox refuses a channel where cookies are blocked.
    return undefined;
  }
}

const otherTabs = openChannel();
otherTabs?.addEventListener("message", () => revision.value++);

export function keptGameOf({ entry, match }: UnsavedGame): KeptGame {
  return { ...entry, log: formatLog(match.eventsFrom(0)) };
}

export async function withLog(
  transaction: Transaction<"readonly"> | Transaction<"readwrite">,
  game: StoredGame,
): Promise<KeptGame> {
  return { ...game, log: (await transaction.objectStore("events").getAll(runsOf(game.id))).join("") };
}

/** Adds a run of lines, which starts at this seq. */
export async function extend(
  transaction: Transaction<"readwrite">,
  game: StoredGame,
  from: number,
  run: string,
): Promise<void> {
  await transaction.objectStore("events").add(run, [game.id, from]);
  await transaction.objectStore("games").put(game);
}

export async function write<A>(work: (transaction: Transaction<"readwrite">) => Promise<A>): Promise<A> {
  const answer = await transact("readwrite", work).catch(async (error) => {
    // Solved tables can be solved again, so they make way for games. A lost connection needs only a second try.
    if (isFull(error)) await dropTables();
    return transact("readwrite", work).catch(refuseStorage);
  });
  otherTabs?.postMessage("changed");
  askToPersist();
  return answer;
}

export function read<A>(work: (transaction: Transaction<"readonly">) => Promise<A>): Promise<A> {
  // A phone may have closed the connection while it slept.
  return transact("readonly", work)
    .catch(() => transact("readonly", work))
    .catch(refuseStorage);
}

export function refuseMissing(): never {
  return refuse("file", "this game is not on this device");
}

export async function readGame(id: string): Promise<KeptGame> {
  const held = unsaved.peek().find(({ entry }) => entry.id === id);
  if (held) return keptGameOf(held);
  const found = await read(async (transaction) => {
    const game = await transaction.objectStore("games").get(id);
    return game && withLog(transaction, game);
  });
  return found ?? refuseMissing();
}

/** The unsaved games are put in, and the last played comes first. */
async function withUnsaved<G extends StoredGame>(
  reading: Promise<readonly G[]>,
): Promise<readonly (G | KeptGame)[]> {
  const held = unsaved.peek().map(keptGameOf);
  const stored = (await (held.length > 0 ? unlessRefused(reading) : reading)) ?? [];
  return [...held, ...stored.filter(({ id }) => !held.some((game) => game.id === id))].sort(
    (a, b) => b.played - a.played,
  );
}

export function listGames(): Promise<readonly StoredGame[]> {
  return withUnsaved(read((transaction) => transaction.objectStore("games").getAll()));
}

export function readAllGames(): Promise<readonly KeptGame[]> {
  return withUnsaved(
    read(async (transaction) => {
      const games = await transaction.objectStore("games").getAll();
      return Promise.all(games.map((game) => withLog(transaction, game)));
    }),
  );
}

/** Only a game that another tab may still have open needs remembering. */
const MOST_DELETED = 100;
const deletedLately = (): readonly string[] => recall("deleted", t.array(t.string)) ?? [];

/** Deleted games are remembered, so that a tab which still has one open does not store it again. */
export function wasDeleted(id: string): boolean {
  return deletedLately().includes(id);
}

export async function removeGame(id: string): Promise<void> {
  remember("deleted", [...deletedLately(), id].slice(-MOST_DELETED));
  unsaved.value = unsaved.peek().filter(({ entry }) => entry.id !== id);
  await write((transaction) =>
    Promise.all([
      transaction.objectStore("events").delete(runsOf(id)),
      transaction.objectStore("games").delete(id),
    ]),
  ).finally(() => revision.value++);
}
