// The rooms that this device has been in.

import type { RoomView } from "@dicelog/api";
import { freshSeed, type Match, outcomeOf } from "@dicelog/engine";
import { unlessRefused } from "@dicelog/engine/basics";
import { formatLog } from "@dicelog/engine/game";
import * as t from "io-ts";
import { BrowserStore } from "../store/browser-store.js";
import { readGame } from "../store/games.js";
import { importGames } from "../store/import.js";
import { forget, keysUnder, recall, remember } from "../store/small-values.js";

const FOLDER = "room/";

/** `game` is the id that the finished game has among this device's own. */
const Visit = t.intersection([t.type({ visited: t.number }), t.partial({ token: t.string, game: t.string })]);

export type Visit = t.TypeOf<typeof Visit>;

export function visitOf(room: string): Visit | undefined {
  return recall(FOLDER + room, Visit);
}

/** Says whether it will outlast the page. */
export function keepRoom(room: string, changes: Partial<Visit>): boolean {
  return remember(FOLDER + room, { ...visitOf(room), visited: Date.now(), ...changes });
}

export function forgetRoom(room: string): void {
  forget(FOLDER + room);
}

/** The latest first. */
export function visitedRooms(): readonly (Visit & { readonly room: string })[] {
  return keysUnder(FOLDER)
    .map((key) => key.slice(FOLDER.length))
    .flatMap((room) => {
      const visit = visitOf(room);
      return visit ? [{ ...visit, room }] : [];
    })
    .sort((a, b) => b.visited - a.visited);
}

/** A rematch has the same players, and takes the same tokens. */
export function noteRematch({ room, rematch }: Pick<RoomView, "room" | "rematch">): void {
  if (rematch && !visitOf(rematch)) keepRoom(rematch, { token: visitOf(room)?.token });
}

/** Puts a room's finished game among this device's own, once, and gives its id there. */
export async function keepFinishedGame(room: string, match: Match): Promise<string> {
  const known = visitOf(room)?.game;
  if (known && (await unlessRefused(readGame(known)))) return known;
  const events = match.eventsFrom(0);
  const imported = await unlessRefused(
    importGames([{ summary: outcomeOf(match), log: formatLog(events) }], {
      name: "",
      lastModified: Date.now(),
    }),
  );
  const id = imported?.[0]?.id ?? freshSeed();
  // This holds it in memory, and says that it is not saved.
  if (!imported) await new BrowserStore(id).append(0, events, match);
  keepRoom(room, { game: id });
  return id;
}
