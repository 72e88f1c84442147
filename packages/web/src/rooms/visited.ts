// The rooms that this device has been in.

import type { RoomView } from "@dicelog/api";
import { freshSeed } from "@dicelog/engine";
import { distinct } from "@dicelog/engine/basics";
import * as t from "io-ts";
import { forget, keysUnder, recall, remember } from "../store/small-values.js";

const FOLDER = "room/";

const Visit = t.intersection([
  t.type({ visited: t.number }),
  t.partial({
    token: t.string,
    /** The tokens of any other seats that this device holds there. */
    spares: t.readonlyArray(t.string),
    /** The id that the finished game was given among this device's own. */
    game: t.string,
    /** The game is over, and is not to be among this device's own. */
    isOver: t.boolean,
    /** The rematch that has been listed already, and is not listed again once forgotten. */
    rematch: t.string,
  }),
]);

export type Visit = t.TypeOf<typeof Visit>;

export function visitOf(room: string): Visit | undefined {
  return recall(FOLDER + room, Visit);
}

/** Says whether the room was stored, and so will outlast the page. */
export function keepRoom(room: string, changes: Partial<Visit>): boolean {
  return remember(FOLDER + room, { ...visitOf(room), visited: Date.now(), ...changes });
}

/** This does not count as a visit, and does not bring back a room that has been forgotten. */
export function noteOver(room: string): void {
  const visit = visitOf(room);
  if (visit && !visit.isOver) remember(FOLDER + room, { ...visit, isOver: true });
}

/** The token to play with from now on. No other is lost. */
export function keepToken(room: string, token: string): boolean {
  const { token: earlier = token, spares = [] } = visitOf(room) ?? {};
  return keepRoom(room, { token, spares: distinct([earlier, ...spares]).filter((one) => one !== token) });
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
export function keepRematch(room: string, rematch: string): void {
  const { token, spares } = visitOf(room) ?? {};
  if (!visitOf(rematch)?.token) keepRoom(rematch, { token, spares });
  keepRoom(room, { rematch });
}

/** Lists a rematch that someone else has called, once. */
export function noteRematch({ room, rematch, you }: RoomView): void {
  const visit = visitOf(room);
  if (rematch && you !== null && visit && visit.rematch !== rematch) keepRematch(room, rematch);
}

/** A random name for this browser. The server uses it to share the browser's few connections among its windows. */
export function browserName(): string {
  const name = recall("browser", t.string) ?? freshSeed();
  remember("browser", name);
  return name;
}
