// A line before a game may say which game it is and when it was played. It is no event, and has no seq.
import * as t from "io-ts";
import { decodeExactly, must, optional } from "../game/decode.js";
import { type StandIn, StandIns } from "../match/stand-in.js";

export interface GameLabel {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly played: number;
  readonly standIns?: readonly StandIn[];
}

const TYPE = "GameLabel";

const ALabel = t.type({
  type: t.string,
  id: must("up to 64 letters, digits and dashes", (id) => typeof id === "string" && /^[\w-]{1,64}$/.test(id)),
  played: must(
    "a date and time",
    (played) => typeof played === "string" && Number.isFinite(Date.parse(played)),
  ),
  standIns: optional(StandIns),
});

export function formatLabel({ id, played, standIns }: GameLabel): string {
  return `${JSON.stringify({ type: TYPE, id, played: new Date(played), standIns })}\n`;
}

/** Gives nothing if the record is an event, and not a label. */
export function labelIn(record: Readonly<Record<string, unknown>>): GameLabel | undefined {
  if (record.type !== TYPE || "seq" in record) return undefined;
  const { id, played, standIns } = decodeExactly(ALabel, record, TYPE);
  return { id: String(id), played: Date.parse(String(played)), standIns };
}
