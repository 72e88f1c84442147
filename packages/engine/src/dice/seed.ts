import { sha256 } from "@noble/hashes/sha2.js";
import { right } from "fp-ts/lib/Either.js";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { MAX_SEED_LENGTH } from "../result/limits.js";
import { fail, type Result } from "../result/problem.js";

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

function numberBelow(stream: RandomGenerator, bound: number): number {
  const share = Math.floor(2 ** 32 / bound);
  for (;;) {
    // Dividing uses the generator's strong high bits; drawing again removes the bias.
    const value = Math.floor((stream.next() >>> 0) / share);
    if (value < bound) return value;
  }
}

export class SeededDice {
  readonly #stream: RandomGenerator;

  constructor(stream: RandomGenerator) {
    this.#stream = stream;
  }

  draw(count: number): readonly number[] {
    const faces: number[] = new Array(count);
    for (let die = 0; die < count; die++) faces[die] = (numberBelow(this.#stream, 6) + 1) | 0;
    return faces;
  }

  /** Dice that will fall as these would, and leave these as they are. */
  fork(): SeededDice {
    return new SeededDice(this.#stream.clone());
  }
}

export function seededDice(seed: string, alreadyDrawn = 0): SeededDice {
  const stream = streamFrom(`dice:${seed}`);
  for (let skipped = 0; skipped < alreadyDrawn; skipped++) numberBelow(stream, 6);
  return new SeededDice(stream);
}

/** A bot's own chance. It needs no state, so a resumed game chooses as the unbroken one would. */
export function botPick(seed: string, seq: number, bound: number): number {
  return numberBelow(streamFrom(`bot:${seq}:${seed}`), bound);
}

export function freshSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function checkSeed(seed: string): Result<string> {
  if (seed.length <= MAX_SEED_LENGTH) return right(seed);
  return fail("usage", `the seed is longer than the limit of ${MAX_SEED_LENGTH} characters`);
}
