import type { EventBody, EventFields, LogEvent } from "./events.js";

const SEQ_KEY = '{"seq":';
const ZERO = "0".charCodeAt(0);
const COMMA = ",".charCodeAt(0);
const LONGEST_REMEMBERED = 120;
const MOST_REMEMBERED = 20_000;

/**
 * Long logs say the same few things over and over, with only `seq` changing. This remembers what
 * the rest of such a line decoded to. The event is still checked against the chart every time.
 */
export class LineMemo {
  readonly #events = new Map<string, EventBody>();

  /** The event in a line that has this `seq`, if the rest of the line has been seen. */
  recall(line: string, seq: number): EventBody | undefined {
    const rest = restOf(line, seq);
    return rest === undefined ? undefined : this.#events.get(rest);
  }

  remember(line: string, { seq, ...event }: LogEvent): void {
    const rest = restOf(line, seq);
    // A second `seq`, however it is spelled, would overrule the first.
    if (rest === undefined || rest.includes('"seq"') || rest.includes("\\")) return;
    if (this.#events.size === MOST_REMEMBERED) this.#events.clear();
    // A slice keeps the whole chunk that it was cut from alive; joining makes a copy.
    this.#events.set([rest.slice(0, 1), rest.slice(1)].join(""), event);
  }
}

/** What follows `{"seq":N,` when the line starts with exactly that. */
function restOf(line: string, seq: number): string | undefined {
  if (line.length > LONGEST_REMEMBERED) return undefined;
  let at = 0;
  for (; at < SEQ_KEY.length; at++) if (line.charCodeAt(at) !== SEQ_KEY.charCodeAt(at)) return undefined;
  let written = 0;
  for (
    let digit = line.charCodeAt(at) - ZERO;
    digit >= 0 && digit <= 9;
    digit = line.charCodeAt(++at) - ZERO
  ) {
    written = 10 * written + digit;
    if (written === 0) return undefined;
  }
  return written === seq && line.charCodeAt(at) === COMMA ? line.slice(at + 1) : undefined;
}

const memos = new WeakMap<EventFields, LineMemo>();

export function lineMemoFor(fields: EventFields): LineMemo {
  const memo = memos.get(fields) ?? new LineMemo();
  memos.set(fields, memo);
  return memo;
}
