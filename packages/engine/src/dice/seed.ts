import { sha256 } from "@noble/hashes/sha2.js";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { MAX_SEED_LENGTH } from "../basics/limits.js";
import { refuse } from "../basics/refusal.js";
import { type DiceWanted, sidesOf } from "../game/die.js";
import type { Dice } from "./dice.js";

/** Spelt out because pure-rand is bundled, so the published types cannot name it. */
interface RandomGenerator {
  next(): number;
  clone(): RandomGenerator;
}

// Everything here is part of log format 1, as docs/log-format.md states it. Tests pin the results.

const encoder = new TextEncoder();
const scratch = new Uint8Array(256);

/** Most texts are short, and filling a buffer is far quicker than making one. */
function bytesOf(text: string): Uint8Array {
  return 3 * text.length > scratch.length
    ? encoder.encode(text)
    : scratch.subarray(0, encoder.encodeInto(text, scratch).written);
}

/** Hashing makes the streams of similar texts unrelated. */
function streamFrom(text: string): RandomGenerator {
  const digest = sha256(bytesOf(text));
  const word = (at: number): number =>
    ((digest[at] ?? 0) << 24) |
    ((digest[at + 1] ?? 0) << 16) |
    ((digest[at + 2] ?? 0) << 8) |
    (digest[at + 3] ?? 0);
  return xoroshiro128plusFromState([word(0), word(4), word(8), word(12)]);
}

function numberBelow(stream: Pick<RandomGenerator, "next">, bound: number): number {
  const share = Math.floor(2 ** 32 / bound);
  for (;;) {
    // Dividing uses the generator's strong high bits; drawing again removes the bias.
    const value = Math.floor((stream.next() >>> 0) / share);
    if (value < bound) return value;
  }
}

/** Takes the faces out of the stream. */
export function drawFaces(stream: Pick<RandomGenerator, "next">, wanted: DiceWanted): readonly number[] {
  if (typeof wanted !== "number") return wanted.map((kind) => numberBelow(stream, sidesOf(kind)) + 1);
  const faces: number[] = new Array(wanted);
  for (let die = 0; die < wanted; die++) faces[die] = (numberBelow(stream, 6) + 1) | 0;
  return faces;
}

export function diceStream(seed: string): RandomGenerator {
  return streamFrom(`dice:${seed}`);
}

class SeededDice implements Dice {
  constructor(readonly stream: RandomGenerator) {}

  throw(wanted: DiceWanted): { faces: readonly number[]; rest: Dice } {
    const stream = this.stream.clone();
    return { faces: drawFaces(stream, wanted), rest: new SeededDice(stream) };
  }
}

export function seededDice(seed: string): Dice {
  return new SeededDice(diceStream(seed));
}

/** Numbers are fetched in batches, since each call to the system's generator is slow. */
const POOL_SIZE = 256;
let pool: number[] = [];

function secureNumber(): number {
  if (pool.length === 0) pool = [...crypto.getRandomValues(new Uint32Array(POOL_SIZE))];
  return pool.pop() ?? secureNumber();
}

/** Dice from the system's secure generator, for a game that has no seed to read. */
export const freshDice: Dice = {
  throw: (wanted) => ({ faces: drawFaces({ next: secureNumber }, wanted), rest: freshDice }),
};

/** A bot's own chance. It needs no state, so a resumed game chooses as the unbroken one would. */
export function botPick(seed: string, seq: number, bound: number): number {
  return numberBelow(streamFrom(`bot:${seq}:${seed}`), bound);
}

/** The same stream, as fractions. Most bots never ask, so it is opened only when one does. */
export function botChance(seed: string, seq: number): () => number {
  let stream: ReturnType<typeof streamFrom> | undefined;
  return () => {
    stream ??= streamFrom(`bot:${seq}:${seed}`);
    return numberBelow(stream, 2 ** 30) / 2 ** 30;
  };
}

export function freshSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function checkSeed(seed: string): string {
  if (seed.length <= MAX_SEED_LENGTH) return seed;
  return refuse("usage", `the seed is longer than the limit of ${MAX_SEED_LENGTH} characters`);
}
