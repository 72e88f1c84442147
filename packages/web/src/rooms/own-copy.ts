// A room's game as one of this device's own.

import { gameIdOf, RoomView } from "@dicelog/api";
import { type Match, outcomeOf, standInsThatMoved } from "@dicelog/engine";
import { itemsOf, unlessRefused } from "@dicelog/engine/basics";
import { formatLog } from "@dicelog/engine/game";
import { MOST_PAGE_EVENTS } from "@dicelog/pages";
import * as t from "io-ts";
import { BrowserStore } from "../store/browser-store.js";
import { readGame, wasDeleted } from "../store/games.js";
import { importGames } from "../store/import.js";
import { recall, remember } from "../store/small-values.js";
import { keepRoom, visitOf } from "./visited.js";

/** A longer game would crowd the tokens out of localStorage. */
const MOST_EVENTS_NOTED = 2000;

const LastSeen = t.type({ view: RoomView, log: t.string });

/** Whether a page can hold the whole game. Of one whose secrets are still kept, it has only a view. */
export function fitsPage(match: Match): boolean {
  return match.seq <= MOST_PAGE_EVENTS && match.state.viewer === undefined;
}

/** Puts the game among this device's own, and gives its id there. */
export async function keepGame(view: RoomView, match: Match): Promise<string> {
  const { room } = view;
  // The game may be played on here, where no bot stands in.
  const moved = standInsThatMoved(view.standIns ?? [], itemsOf(match.steps));
  const standIns = moved.length > 0 ? moved.map((one) => ({ to: match.seq, ...one })) : undefined;
  // A name may have been corrected since the log's first line was written.
  const players = match.header.players.map((player, seat) => ({
    ...player,
    name: view.seats[seat]?.name ?? player.name,
  }));
  const header = { ...match.header, players };
  const events = [{ seq: 0, ...header }, ...match.eventsFrom(1)];
  const label = { id: gameIdOf(room), played: Date.now(), standIns };
  const game = { summary: outcomeOf(match.with({ header })), log: formatLog(events), label };
  const [stored] = (await unlessRefused(importGames([game], { name: "", lastModified: label.played }))) ?? [];
  // Storage refused the game, so this holds it in memory under a warning that it is not saved.
  if (!stored) await new BrowserStore(label.id, standIns).append(0, events, match);
  else if (game.summary.finished) keepRoom(room, { game: stored.id });
  return stored?.id ?? label.id;
}

export function isToBeKept({ room, you, seq }: RoomView): boolean {
  return you !== null && seq < MOST_PAGE_EVENTS && !wasDeleted(gameIdOf(room));
}

/** Keeps a finished game once, if this device had a seat in it. It gives its id for as long as it is there. */
export async function keepFinishedGame(
  view: RoomView,
  load: () => Promise<Match>,
): Promise<string | undefined> {
  const known = visitOf(view.room)?.game;
  if (known) return (await unlessRefused(readGame(known)))?.id;
  return isToBeKept(view) ? keepGame(view, await load()) : undefined;
}

/** So that the game that was last on this device can be kept, even if its room has gone by the next visit. */
export function noteLastSeen(view: RoomView | undefined, match: Match | undefined): void {
  if (view && view.you !== null && match && fitsPage(match) && match.seq <= MOST_EVENTS_NOTED)
    remember("last-room", { view, log: view.finished ? "" : formatLog(match.eventsFrom(0)) });
}

export function lastSeenOf(room: string): t.TypeOf<typeof LastSeen> | undefined {
  const last = recall("last-room", LastSeen);
  return last?.view.room === room && last.log !== "" ? last : undefined;
}
