import type { IncomingMessage } from "node:http";

/** docs/rooms.md states these. Each is well above what a school of 1,000 behind one address brings. */
export const LIMITS = {
  bodyBytes: 4096,
  /** For sending a whole request. */
  requestMs: 30_000,
  connections: 20_000,
  streams: 10_000,
  streamsInRoom: 3000,
  roomsStored: 100_000,
  roomsInMemory: 10_000,
  /** Just short of a log's own limit, so that the move which passes it can still be stored. */
  eventsInRoom: 990_000,
  /** At most `longGames` rooms in memory may have more than `longGame` events. */
  longGames: 8,
  longGame: 20_000,
  requestsWaitingInRoom: 100,
  /** For each address: `burst` requests at once, and then `perSecond`. */
  requests: { burst: 30_000, perSecond: 10_000 },
  newRooms: { burst: 5000, perSecond: 1 },
  roomsAwaitingBots: 2000,
  solvesUnderWay: 64,
  /** Games that are being learned for phones. Any more wait their turn. */
  lessonsUnderWay: 2,
  /** For one step of a plugin's game. */
  pluginMs: 5000,
  /** How often streams are sent a sign of life, and slow readers and idle rooms are looked for. */
  sweepMs: 15_000,
  slowReaderMs: 30_000,
  idleRoomMs: 60_000,
  /** How long a browser's stream lasts, and how long it then has to ask for the next. */
  leaseMs: 30_000,
  comingBackMs: 10_000,
  /** After this, a player who is present takes over. */
  hostGoneMs: 120_000,
  /** How often old rooms are looked for. */
  tidyMs: 3_600_000,
};

export type Limits = Readonly<typeof LIMITS>;

interface Bucket {
  left: number;
  at: number;
}

/** A token bucket for each address. */
export class Allowance {
  readonly #buckets = new Map<string, Bucket>();

  constructor(readonly rate: Limits["requests"]) {}

  take({ socket: { remoteAddress: address = "" } }: IncomingMessage): boolean {
    const bucket = this.#refilled(this.#buckets.get(address));
    const isAllowed = bucket.left >= 1;
    if (isAllowed) bucket.left--;
    this.#buckets.set(address, bucket);
    return isAllowed;
  }

  /** A full bucket is as good as none. */
  sweep(): void {
    for (const [address, bucket] of this.#buckets)
      if (this.#refilled(bucket).left === this.rate.burst) this.#buckets.delete(address);
  }

  #refilled(bucket: Bucket | undefined): Bucket {
    const { burst, perSecond } = this.rate;
    const at = performance.now();
    return {
      left: bucket ? Math.min(burst, bucket.left + ((at - bucket.at) * perSecond) / 1000) : burst,
      at,
    };
  }
}
