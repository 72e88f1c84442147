// A stored table is its own bytes and then a checksum, so that no store needs to be trusted.

import type { Solver } from "@dicelog/engine/game";

const CHECKSUM_BYTES = 8;

/** Two multiplicative hashes side by side. They guard against accidents, not against forgery. */
function checksumOf(words: Int32Array, salt: number): Int32Array {
  let low = salt;
  let high = words.length;
  for (let at = 0; at < words.length; at += 2) {
    low = Math.imul(low ^ (words[at] ?? 0), 0x9e3779b1) ^ (high >>> 15);
    high = Math.imul(high ^ (words[at + 1] ?? 0), 0x85ebca6b) ^ (low >>> 13);
  }
  return Int32Array.of(low, high);
}

function checksumOfText(text: string): Int32Array {
  const bytes = new TextEncoder().encode(text);
  const words = new Int32Array(2 * Math.ceil(bytes.length / CHECKSUM_BYTES));
  new Uint8Array(words.buffer).set(bytes);
  return checksumOf(words, bytes.length);
}

/** Fit for a file's name, and different for different rules. */
export function keyOf({ name, rules }: Pick<Solver, "name" | "rules">): string {
  const hash = Array.from(checksumOfText(rules), (word) => (word >>> 0).toString(16).padStart(8, "0"));
  return `${name.replace(/[^\w-]/g, "_").slice(0, 60)}-${hash.join("")}`;
}

function sealFor(key: string, { buffer, byteOffset, length }: Float64Array): Int32Array {
  return checksumOf(new Int32Array(buffer, byteOffset, 2 * length), checksumOfText(key)[0] ?? 0);
}

export function encodeTable(key: string, table: Float64Array): Uint8Array {
  const bytes = new Uint8Array(table.byteLength + CHECKSUM_BYTES);
  new Float64Array(bytes.buffer).set(table);
  new Int32Array(bytes.buffer, table.byteLength).set(sealFor(key, table));
  return bytes;
}

/** Gives nothing if the bytes are damaged, or are another table's. */
export function decodeTable(key: string, stored: unknown): Float64Array | undefined {
  if (!(stored instanceof Uint8Array) || stored.length === 0 || stored.length % CHECKSUM_BYTES !== 0)
    return undefined;
  const { buffer, byteOffset, length } =
    stored.byteOffset % CHECKSUM_BYTES === 0 ? stored : new Uint8Array(stored);
  const table = new Float64Array(buffer, byteOffset, length / CHECKSUM_BYTES - 1);
  return `${new Int32Array(buffer, byteOffset + table.byteLength, 2)}` === `${sealFor(key, table)}`
    ? table
    : undefined;
}
