import type { EventBody, EventFields } from "../game/events.js";

const SEQ_KEY = new TextEncoder().encode('{"seq":');
const ZERO = "0".charCodeAt(0);
const COMMA = ",".charCodeAt(0);
export const NEWLINE: number = "\n".charCodeAt(0);

const LONGEST_REMEMBERED = 120;
const SLOTS = 1 << 15;

/** Where the rest of a line starts, if the line at `start` opens with exactly `{"seq":SEQ,`. */
export function afterSeq(bytes: Uint8Array, start: number, seq: number): number | undefined {
  const last = bytes.length - 1;
  let at = start;
  for (let letter = 0; letter < SEQ_KEY.length; letter++)
    if (at >= last || bytes[at++] !== SEQ_KEY[letter]) return undefined;
  let written = 0;
  for (; at < last && bytes[at] !== COMMA; at++) {
    const digit = (bytes[at] ?? 0) - ZERO;
    written = 10 * written + digit;
    if (digit < 0 || digit > 9 || written === 0) return undefined;
  }
  return written === seq && at < last ? at + 1 : undefined;
}

function slotFor(bytes: Uint8Array, start: number): number {
  const end = Math.min(bytes.length, start + LONGEST_REMEMBERED);
  let hash = 0;
  for (let at = start; at < end && bytes[at] !== NEWLINE; at++)
    hash = (Math.imul(hash, 33) + (bytes[at] ?? 0)) | 0;
  return (hash ^ (hash >>> 15)) & (SLOTS - 1);
}

export interface CachedLine {
  /** The bytes after the `seq`, with the line ending. */
  readonly rest: Uint8Array;
  readonly event: EventBody;
}

/**
 * Long logs say the same few things over and over, with only `seq` changing. This remembers what the
 * rest of such a line decoded to, which spares parsing it. The chart still checks every event.
 */
export class LineCache {
  readonly #slots: (CachedLine | undefined)[] = Array(SLOTS).fill(undefined);

  recall(bytes: Uint8Array, start: number): CachedLine | undefined {
    const line = this.#slots[slotFor(bytes, start)];
    if (line === undefined || start + line.rest.length > bytes.length) return undefined;
    const { rest } = line;
    for (let at = 0; at < rest.length; at++) if (rest[at] !== bytes[start + at]) return undefined;
    return line;
  }

  remember(rest: Uint8Array, event: EventBody): void {
    // A second `seq`, however it is spelled, would overrule the first.
    if (
      rest.length > LONGEST_REMEMBERED ||
      /"seq"|\\/.test(Reflect.apply(String.fromCharCode, undefined, rest))
    )
      return;
    this.#slots[slotFor(rest, 0)] = { rest: new Uint8Array(rest), event };
  }
}

const byFields = new WeakMap<EventFields, LineCache>();

export function lineCacheFor(fields: EventFields): LineCache {
  const lines = byFields.get(fields) ?? new LineCache();
  byFields.set(fields, lines);
  return lines;
}
