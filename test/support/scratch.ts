import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** One folder holds all that a test run writes, with one cache of solved tables. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), "dicelog-test-"));
  process.env.DICELOG_SCRATCH = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
