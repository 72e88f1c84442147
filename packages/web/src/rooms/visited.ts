// The rooms that this device has been in.

import type { RoomView } from "@dicelog/api";
import { freshSeed } from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { recordingOf } from "../game/replay.js";
import { readGame, saveGame } from "../store/games.js";
import { importGames } from "../store/import.js";
import { loggedGameOf } from "../store/logged-game.js";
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
export async function keepFinishedGame(room: string, log: string): Promise<string | undefined> {
  const known = visitOf(room)?.game;
  if (known && !isLeft(await readGame(known))) return known;
  const recording = recordingOf(log);
  if (isLeft(recording)) return undefined;
  const game = loggedGameOf(recording.right);
  const imported = await importGames([game], Date.now());
  const id = (isLeft(imported) ? undefined : imported.right[0]?.id) ?? freshSeed();
  // This holds it in memory, and says that it is not saved.
  if (isLeft(imported)) await saveGame(id, 0, game);
  keepRoom(room, { game: id });
  return id;
}
