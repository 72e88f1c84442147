import { sha256 } from "@noble/hashes/sha2.js";
import { right } from "fp-ts/lib/Either.js";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { MAX_SEED_LENGTH } from "../result/limits.js";
import type { Result } from "../result/problem.js";
import { fail } from "../result/problem.js";

// Everything here is part of log format 1, as docs/log-format.md states it. Tests pin the results.

const encoder = new TextEncoder();

/** Uniform whole numbers below a bound. Hashing makes the streams of similar texts unrelated. */
function streamFrom(text: string): (bound: number) => number {
  const digest = sha256(encoder.encode(text));
  const word = (at: number): number =>
    ((digest[at] ?? 0) << 24) |
    ((digest[at + 1] ?? 0) << 16) |
    ((digest[at + 2] ?? 0) << 8) |
    (digest[at + 3] ?? 0);
  const generator = xoroshiro128plusFromState([word(0), word(4), word(8), word(12)]);
  return (bound) => {
    const share = Math.floor(2 ** 32 / bound);
    for (;;) {
      // Dividing uses the generator's strong high bits; drawing again removes the bias.
      const value = Math.floor((generator.next() >>> 0) / share);
      if (value < bound) return value;
    }
  };
}

export interface SeededDice {
  draw(count: number): readonly number[];
}

export function seededDice(seed: string, alreadyDrawn = 0): SeededDice {
  const below = streamFrom(`dice:${seed}`);
  for (let skipped = 0; skipped < alreadyDrawn; skipped++) below(6);
  return {
    draw(count) {
      const faces: number[] = [];
      while (faces.length < count) faces.push(below(6) + 1);
      return faces;
    },
  };
}

/** A bot's own chance. It needs no state, so a resumed game chooses as the unbroken one would. */
export function botPick(seed: string, seq: number, bound: number): number {
  return streamFrom(`bot:${seq}:${seed}`)(bound);
}

export function freshSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function checkSeed(seed: string): Result<string> {
  if (seed.length <= MAX_SEED_LENGTH) return right(seed);
  return fail("usage", `the seed is longer than the limit of ${MAX_SEED_LENGTH} characters`);
}
