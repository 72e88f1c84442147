// What a room's game goes down as. A stand-in's play is not its person's.
import { gameIdOf } from "@dicelog/api";
import { formatLabel } from "@dicelog/engine";
import { isRecord, parseJson } from "@dicelog/engine/basics";
import { joinLines } from "@dicelog/engine/game";
import { statsOf } from "@dicelog/node";
import type { Seating } from "./seating.js";

interface Recorded {
  readonly seating: Seating;
  readonly lines: readonly string[];
  readonly isOver: boolean;
}

/** Each seat's wins in the games that led to this one, and in this one once it is over. */
export function tallyOf({ seating: { seats, standIns = [] }, lines, isOver }: Recorded): readonly number[] {
  const last = isOver ? parseJson(lines.at(-1) ?? "") : undefined;
  const winners = isRecord(last) && Array.isArray(last.winners) ? last.winners : [];
  const hasWon = (seat: number): boolean =>
    winners.includes(seat) && standIns.every((one) => one.seat !== seat);
  return seats.map(({ wins = 0 }, seat) => wins + Number(hasWon(seat)));
}

/** These lines as a file. Events cannot show a stand-in's moves, so with one it has a label. */
export function logFileOf(
  { name, logPath }: { readonly name: string; readonly logPath: string },
  { standIns = [] }: Seating,
  lines: readonly string[],
): string {
  const played = standIns.length > 0 && Number(statsOf(logPath)?.mtimeMs);
  return (played ? formatLabel({ id: gameIdOf(name), played, standIns }) : "") + joinLines(lines);
}
