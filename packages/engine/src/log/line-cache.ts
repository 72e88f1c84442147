import { parseJson } from "../basics/json.js";
import { getOrCreate } from "../basics/lists.js";
import type { EventBody } from "../game/events.js";
import type { Game } from "../game/game.js";

/** The cache stays within about 10 MB. Longer lines seldom repeat. */
const LONGEST_REMEMBERED = 120;
const MOST_REMEMBERED = 40_000;

const SEQ_KEY = '{"seq":';
const ZERO = "0".charCodeAt(0);
const COMMA = ",".charCodeAt(0);

/** Where the rest of a line starts, if the line at `start` opens with exactly `{"seq":SEQ,`. */
export function afterSeq(text: string, start: number, seq: number): number | undefined {
  if (!text.startsWith(SEQ_KEY, start)) return undefined;
  let written = 0;
  for (let at = start + SEQ_KEY.length; ; at++) {
    const code = text.charCodeAt(at);
    if (code === COMMA) return written === seq ? at + 1 : undefined;
    written = 10 * written + code - ZERO;
    if (!(code >= ZERO && code <= ZERO + 9 && written > 0)) return undefined;
  }
}

/**
 * Long logs say the same few things over and over, with only `seq` changing. This remembers what the
 * rest of such a line decoded to, which spares parsing it. The chart still checks every event.
 */
export class LineCache {
  readonly #events = new Map<string, EventBody>();

  recall(rest: string): EventBody | undefined {
    return this.#events.get(rest);
  }

  remember(rest: string, event: EventBody): void {
    if (rest.length > LONGEST_REMEMBERED || this.#events.size === MOST_REMEMBERED) return;
    // A copy, since a slice would keep alive the whole chunk that it was cut from.
    this.#events.set(String(parseJson(JSON.stringify(rest))), event);
  }
}

const caches = new WeakMap<Game, LineCache>();

export function lineCacheFor(game: Game): LineCache {
  return getOrCreate(caches, game, () => new LineCache());
}
