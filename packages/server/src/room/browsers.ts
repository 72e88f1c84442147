import { getOrCreate } from "@dicelog/engine/basics";
import type { Stream } from "../http/stream.js";
import type { Limits } from "../limits.js";

/** A browser has six connections to a host for all of its windows, and moves need some. */
const STREAMS_OF_ONE = 3;

/** How long a window waits when another has taken its place. */
const TURN_MS = 1000;

/**
 * The streams of readers that name their browser. Each is ended after a while and must be asked for again,
 * since nothing else shows that a phone is still there.
 */
export class Browsers {
  readonly #streams = new Map<string, Set<Stream>>();

  constructor(readonly limits: Limits) {}

  add(browser: string, stream: Stream): void {
    const own = getOrCreate(this.#streams, browser, () => new Set()).add(stream);
    const timer = setTimeout(() => stream.sendAway(0), this.limits.leaseMs);
    stream.response.on("close", () => {
      clearTimeout(timer);
      if (own.delete(stream) && own.size === 0) this.#streams.delete(browser);
    });
    for (const oldest of [...own].slice(0, -STREAMS_OF_ONE)) oldest.sendAway(TURN_MS);
  }
}
