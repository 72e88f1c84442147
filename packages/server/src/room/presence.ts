import type { Stream } from "../http/stream.js";
import type { Limits } from "../limits.js";
import { hostsOf, type Seating, seatOf } from "./seating.js";

function count<Key>(counts: Map<Key, number>, key: Key | undefined, change: number): boolean {
  if (key === undefined) return false;
  const now = (counts.get(key) ?? 0) + change;
  if (now > 0) counts.set(key, now);
  else counts.delete(key);
  return now === 0 || now === change;
}

/** Who is in a room just now, and who of them acts as its host. None of it is stored. */
export class Presence {
  readonly streams = new Set<Stream>();
  /** Counted, since every reader is told who is away, and there may be thousands. */
  readonly #tokens = new Map<string, number>();
  readonly #claims = new Map<number, number>();
  #hostSeenAt = performance.now();
  /** The player who has taken over from a host who is gone. */
  #deputy: string | undefined;

  constructor(
    readonly room: { readonly seating: Seating },
    readonly limits: Limits,
  ) {}

  add(stream: Stream): void {
    this.streams.add(stream);
    stream.response.on("close", () => {
      this.streams.delete(stream);
      // A reader that was told to come back is still present on its way.
      if (stream.isComingBack) setTimeout(() => this.#count(stream, -1), this.limits.comingBackMs).unref();
      else this.#count(stream, -1);
    });
    this.#count(stream, 1);
    stream.catchUp();
  }

  has(hash: string | undefined): boolean {
    return hash !== undefined && this.#tokens.has(hash);
  }

  isClaimed(seat: number): boolean {
    return this.#claims.has(seat);
  }

  isHosting(hash: string | undefined): boolean {
    return hash !== undefined && (hash === this.#deputy || hostsOf(this.room.seating).includes(hash));
  }

  /** `hash` is that of a token which has just been used. Says whether the host's powers have changed hands. */
  findHost(hash?: string): boolean {
    const { seating } = this.room;
    const was = this.#deputy;
    if (hostsOf(seating).some((host) => host === hash || this.has(host)))
      this.#hostSeenAt = performance.now();
    const present = seating.seats.map(({ tokenHash }) => tokenHash).filter((one) => this.has(one));
    const isGone = performance.now() - this.#hostSeenAt > this.limits.hostGoneMs;
    this.#deputy = isGone ? (present.includes(was) ? was : present[0]) : undefined;
    return this.#deputy !== was;
  }

  /** `hasNews` is for a change that the log does not show. */
  tell(hasNews: boolean): void {
    for (const stream of this.streams) stream.catchUp(hasNews);
  }

  #count({ reader: { hash, claim } }: Stream, change: number): void {
    const changes = [
      count(this.#tokens, hash, change) && seatOf(this.room.seating, hash) !== undefined,
      count(this.#claims, claim, change),
      this.findHost(hash),
    ];
    if (changes.includes(true)) this.tell(true);
  }
}
