// In a file of several games, a line before each may say which game it is and when it was played. It is no event, and has no seq.
import * as t from "io-ts";
import { decodeExactly, must } from "../game/decode.js";

export interface GameLabel {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly played: number;
}

const TYPE = "GameLabel";

const ALabel = t.type({
  type: t.string,
  id: must("up to 64 letters, digits and dashes", (id) => typeof id === "string" && /^[\w-]{1,64}$/.test(id)),
  played: must(
    "a date and time",
    (played) => typeof played === "string" && Number.isFinite(Date.parse(played)),
  ),
});

export function formatLabel({ id, played }: GameLabel): string {
  return `${JSON.stringify({ type: TYPE, id, played: new Date(played) })}\n`;
}

/** Nothing, for an event. */
export function labelIn(record: Readonly<Record<string, unknown>>): GameLabel | undefined {
  if (record.type !== TYPE || "seq" in record) return undefined;
  const { id, played } = decodeExactly(ALabel, record, TYPE);
  return { id: String(id), played: Date.parse(String(played)) };
}
