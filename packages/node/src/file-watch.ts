import type { Hash } from "node:crypto";
import { type BigIntStats, fstatSync, readSync, statSync } from "node:fs";
import { isLeft } from "fp-ts/lib/Either.js";
import { attempt } from "./files.js";

const CHUNK_BYTES = 1024 * 1024;

function hashOf(descriptor: number): Hash {
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let at = 0, read = -1; read !== 0; at += read) {
    read = readSync(descriptor, chunk, 0, chunk.length, at);
    hash.update(chunk.subarray(0, read));
  }
  return hash;
}

/** Knows what an open file should hold, and so can tell when anyone else has changed, replaced or removed it. */
export class FileWatch {
  readonly #hash: Hash;
  #size: bigint;
  #stats: BigIntStats;

  constructor(
    readonly path: string,
    readonly descriptor: number,
  ) {
    this.#stats = fstatSync(descriptor, { bigint: true });
    this.#size = this.#stats.size;
    this.#hash = hashOf(descriptor);
  }

  appended(bytes: Uint8Array): void {
    this.#hash.update(bytes);
    this.#size += BigInt(bytes.length);
    this.#stats = fstatSync(this.descriptor, { bigint: true });
  }

  isAsWritten(): boolean {
    const found = attempt(this.path, "find it", () => statSync(this.path, { bigint: true }));
    if (isLeft(found)) return false;
    const { dev, ino, size, ctimeNs, mtimeNs } = found.right;
    const known = this.#stats;
    // Some versions of Node on Windows give a path no device number.
    if ((dev !== known.dev && process.platform !== "win32") || ino !== known.ino || size !== this.#size)
      return false;
    this.#stats = found.right;
    // Times alone prove nothing, since a backup or a network drive may move them.
    return (
      (ctimeNs === known.ctimeNs && mtimeNs === known.mtimeNs) ||
      hashOf(this.descriptor).digest().equals(this.#hash.copy().digest())
    );
  }
}
