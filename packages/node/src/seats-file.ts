// A room is two files: NAME.jsonl, an ordinary log, and NAME.json, its seats.

import { readFileSync } from "node:fs";
import { type StandIn, StandIns } from "@dicelog/engine";
import { isRecord, parseJson } from "@dicelog/engine/basics";
import { onFile, statsOf } from "./files.js";

export const SEATS_EXTENSION = ".json";

/** Far more than ten seats take, so a larger file is not a room's. */
const MOST_BYTES = 1024 * 1024;

/** The path of the seats file, if this log is a room's. */
export function seatsBeside(logPath: string): string | undefined {
  const path = logPath.slice(0, -1);
  const stats = /[\da-f]{32}\.jsonl$/.test(logPath) ? statsOf(path) : undefined;
  return stats?.isFile() && stats.size < MOST_BYTES ? path : undefined;
}

export function standInsBeside(logPath: string): readonly StandIn[] | undefined {
  const path = seatsBeside(logPath);
  const seating = path && parseJson(onFile(path, "read it", () => readFileSync(path, "utf8")).trim());
  return isRecord(seating) && StandIns.is(seating.standIns) ? seating.standIns : undefined;
}
