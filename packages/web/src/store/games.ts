import { fail, freshSeed, type Result } from "@dicelog/engine";
import { signal } from "@preact/signals";
import { isLeft, right } from "fp-ts/lib/Either.js";
import {
  type Correction,
  describeFailure,
  eventsOfGame,
  isFull,
  type StoredGame,
  type Transaction,
  transact,
} from "./database.js";
import type { LoggedGame } from "./logged-game.js";
import { askToPersist } from "./persistence.js";
import { dropTables } from "./tables.js";

export interface KeptGame extends StoredGame {
  readonly log: string;
}

/** Games that storage would not take, with how many of their events it does hold. They last as long as the page. */
export const unsaved = signal<
  readonly (KeptGame & { readonly eventsStored: number; readonly reason: string })[]
>([]);

/** Goes up whenever this tab or another changes what is stored. */
export const revision = signal(0);

const otherTabs = new BroadcastChannel("dicelog");
otherTabs.addEventListener("message", () => revision.value++);
// A tab that was frozen has heard nothing.
document.addEventListener("visibilitychange", () => document.hidden || revision.value++);

export function entryFor(
  id: string,
  { summary, log }: LoggedGame,
  played: number,
  correction?: Correction,
): KeptGame {
  return {
    id,
    played,
    opening: log.slice(0, log.indexOf("\n")),
    summary,
    log,
    ...(correction && { correction }),
  };
}

export async function logIn(
  transaction: Transaction<"readonly"> | Transaction<"readwrite">,
  id: string,
): Promise<string> {
  return (await transaction.objectStore("events").getAll(eventsOfGame(id))).join("");
}

/** Adds the events from this seq on. */
export async function extend(
  transaction: Transaction<"readwrite">,
  { log, ...game }: KeptGame,
  from: number,
): Promise<void> {
  await transaction.objectStore("events").add(log.split("\n").slice(from).join("\n"), [game.id, from]);
  await transaction.objectStore("games").put(game);
}

export async function write<A>(
  work: (transaction: Transaction<"readwrite">) => Promise<A>,
): Promise<Result<A>> {
  try {
    const answer = await transact("readwrite", work).catch(async (error) => {
      // Solved tables can be solved again, so they make way for games. A lost connection needs only a second try.
      if (isFull(error)) await dropTables();
      return transact("readwrite", work);
    });
    otherTabs.postMessage("changed");
    askToPersist();
    return right(answer);
  } catch (error) {
    return fail("file", describeFailure(error));
  }
}

async function read<A>(work: (transaction: Transaction<"readonly">) => Promise<A>): Promise<Result<A>> {
  try {
    return right(await transact("readonly", work));
  } catch (error) {
    return fail("file", describeFailure(error));
  }
}

/**
 * Stores a game that had `known` events when it was read. Gives false, and changes nothing, if another tab has been
 * there since. Where storage fails, the game is held in `unsaved`, and each later save tries it all again.
 */
export async function saveGame(
  id: string,
  known: number,
  game: LoggedGame,
  correction?: Correction,
): Promise<boolean> {
  const entry = entryFor(id, game, Date.now(), correction);
  const held = unsaved.peek().find((other) => other.id === id);
  const eventsStored = held?.eventsStored ?? known;
  const saved = await write(async (transaction) => {
    const isAsRead = ((await transaction.objectStore("games").get(id))?.summary.events ?? 0) === eventsStored;
    if (isAsRead) await extend(transaction, entry, eventsStored);
    // Moves that were shown here must not be lost to another tab's, so they become a game of their own.
    else if (held) await extend(transaction, { ...entry, id: freshSeed() }, 0);
    return isAsRead;
  });
  const others = unsaved.peek().filter((other) => other.id !== id);
  if (isLeft(saved)) unsaved.value = [...others, { ...entry, eventsStored, reason: saved.left.message }];
  else if (held) unsaved.value = others;
  return isLeft(saved) || saved.right;
}

export async function saveUnsaved(): Promise<void> {
  for (const game of unsaved.peek()) await saveGame(game.id, game.eventsStored, game, game.correction);
  revision.value++;
}

export async function readGame(id: string): Promise<Result<KeptGame>> {
  const held = unsaved.peek().find((game) => game.id === id);
  if (held) return right(held);
  const found = await read(async (transaction) => {
    const game = await transaction.objectStore("games").get(id);
    return game && { ...game, log: await logIn(transaction, id) };
  });
  if (isLeft(found)) return found;
  return found.right ? right(found.right) : fail("file", "this game is not on this device");
}

/** The unsaved games are put in, and the last played comes first. */
function withUnsaved<G extends StoredGame>(stored: Result<readonly G[]>): Result<readonly (G | KeptGame)[]> {
  const held = unsaved.peek();
  if (isLeft(stored) && held.length === 0) return stored;
  const rest = isLeft(stored) ? [] : stored.right.filter(({ id }) => !held.some((game) => game.id === id));
  return right([...held, ...rest].sort((a, b) => b.played - a.played));
}

export async function listGames(): Promise<Result<readonly StoredGame[]>> {
  return withUnsaved(await read((transaction) => transaction.objectStore("games").getAll()));
}

export async function readAllGames(): Promise<Result<readonly KeptGame[]>> {
  return withUnsaved(
    await read(async (transaction) => {
      const games = await transaction.objectStore("games").getAll();
      return Promise.all(games.map(async (game) => ({ ...game, log: await logIn(transaction, game.id) })));
    }),
  );
}

export async function removeGame(id: string): Promise<Result<unknown>> {
  unsaved.value = unsaved.peek().filter((game) => game.id !== id);
  const removed = await write((transaction) =>
    Promise.all([
      transaction.objectStore("events").delete(eventsOfGame(id)),
      transaction.objectStore("games").delete(id),
    ]),
  );
  revision.value++;
  return removed;
}
