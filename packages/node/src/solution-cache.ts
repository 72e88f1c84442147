import { createHash, randomBytes } from "node:crypto";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { TableStore } from "@dicelog/analysis";
import type { Problem, Solver } from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import { attempt, makeFolders, readStart } from "./files.js";

// A file is a SHA-256 of the rules and the table, then the table's own bytes.

const DIGEST_BYTES = 32;
const MAX_TABLE_BYTES = 16 * 1024 * 1024;

function digestOf(rules: string, bytes: Uint8Array = new Uint8Array()): Buffer {
  return createHash("sha256").update(rules).update(bytes).digest();
}

function load(path: string, rules: string): Float64Array | undefined {
  const file = attempt(path, "read it", () => readStart(path, MAX_TABLE_BYTES));
  if (isLeft(file)) return undefined;
  const bytes = file.right.subarray(DIGEST_BYTES);
  if (!digestOf(rules, bytes).equals(file.right.subarray(0, DIGEST_BYTES))) return undefined;
  return new Float64Array(bytes.buffer, bytes.byteOffset, bytes.length / Float64Array.BYTES_PER_ELEMENT);
}

function save(path: string, rules: string, table: Float64Array): void {
  const bytes = new Uint8Array(table.buffer, table.byteOffset, table.byteLength);
  const draft = `${path}.${randomBytes(4).toString("hex")}.tmp`;
  makeFolders(dirname(path));
  try {
    writeFileSync(draft, Buffer.concat([digestOf(rules, bytes), bytes]));
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** A damaged table is solved again, and a folder that cannot be written only costs time. */
export function cachedTables(
  folder: string,
  solve: (solver: Solver) => Promise<Float64Array>,
  warn: (problem: Problem) => void,
): TableStore {
  return async (solver) => {
    const path = join(folder, `${solver.name}-${digestOf(solver.rules).toString("hex", 0, 8)}.table`);
    const cached = load(path, solver.rules);
    if (cached) return cached;
    const table = await solve(solver);
    const saved = attempt(folder, "cache the solved table, so it will be solved again", () =>
      save(path, solver.rules, table),
    );
    if (isLeft(saved)) warn(saved.left);
    return table;
  };
}
