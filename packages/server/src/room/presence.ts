import { sameValue } from "@dicelog/engine/basics";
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
  /** While the host is away: the player who takes over, and in how many minutes, which is 0 once she has. */
  deputy: { readonly hash: string; readonly minutes: number } | undefined;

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
    const hasTakenOver = this.deputy?.minutes === 0 && this.deputy.hash === hash;
    return hash !== undefined && (hasTakenOver || hostsOf(this.room.seating).includes(hash));
  }

  /** `hash` is that of a token which has just been used. Says whether there is news of who is to be host. */
  findHost(hash?: string): boolean {
    const { seating } = this.room;
    const [was, hosts] = [this.deputy, hostsOf(seating)];
    const isHere = hosts.some((host) => this.has(host));
    if (isHere || (hash !== undefined && hosts.includes(hash))) this.#hostSeenAt = performance.now();
    const present = seating.seats.map(({ tokenHash }) => tokenHash).filter((one) => this.has(one));
    const next = present.includes(was?.hash) ? was?.hash : present[0];
    const minutes = Math.max(
      0,
      Math.ceil((this.#hostSeenAt + this.limits.hostGoneMs - performance.now()) / 60_000),
    );
    this.deputy = isHere || next === undefined ? undefined : { hash: next, minutes };
    return !sameValue(this.deputy, was);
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
