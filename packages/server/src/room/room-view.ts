import type { RoomView } from "@dicelog/api";
import { standInFor } from "@dicelog/engine";
import { sentence } from "@dicelog/engine/basics";
import type { Presence } from "./presence.js";
import { tallyOf } from "./room-record.js";
import { isFreed, type Seating, seatOf } from "./seating.js";

interface Viewed {
  readonly name: string;
  readonly seating: Seating;
  readonly presence: Presence;
  readonly lines: readonly string[];
  readonly isOver: boolean;
  readonly rematch: string | undefined;
  readonly awaited: readonly number[];
  readonly referee: { readonly halted?: string } | undefined;
  seenBy(hash: string | undefined): Pick<RoomView, "view"> | undefined;
}

/** A room as the holder of one token sees it. */
export function viewOf(room: Viewed, hash: string | undefined): RoomView {
  const { seating, presence } = room;
  const { game, options, seats, standIns = [] } = seating;
  const deputy = seatOf(seating, presence.deputy?.hash);
  const [halted, view] = [room.referee?.halted, room.seenBy(hash)?.view];
  return {
    room: room.name,
    game,
    options,
    seats: seats.map((seat, place) => ({
      name: seat.name ?? null,
      bot: seat.bot ?? standInFor(seating, place) ?? null,
      away: isFreed(seat) || (seat.tokenHash !== undefined && !presence.has(seat.tokenHash)),
      ...(isFreed(seat) && { free: true }),
      ...(seat.invited && { invited: true }),
      ...(seat.tokenHash !== undefined && presence.isClaimed(place) && { claimed: true }),
    })),
    seq: room.lines.length - 1,
    turn: room.awaited[0] ?? null,
    awaited: room.awaited,
    finished: room.isOver,
    you: seatOf(seating, hash) ?? null,
    rematch: room.rematch ?? null,
    ...(deputy !== undefined && { deputy: { seat: deputy, minutes: presence.deputy?.minutes ?? 0 } }),
    ...(seats.some(({ wins }) => wins !== undefined) && { tally: tallyOf(room) }),
    ...(halted !== undefined && { halted: sentence(halted) }),
    ...(presence.isHosting(hash) && { hosting: true }),
    ...(view && { view }),
    ...(standIns.length > 0 && { standIns }),
  };
}
