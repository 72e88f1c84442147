// Breaks the rules in every small way, and counts how many of the breaks the properties alone catch.
// Stryker edits files in place, so it works on a copy of the checkout.

import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const STRYKER = "@stryker-mutator/core@9.6.1";

const copy = mkdtempSync(join(tmpdir(), "dicelog-mutations-"));
const inCopy = /** @type {const} */ ({ cwd: copy, stdio: "inherit" });
try {
  for (const path of ["package.json", "tsconfig.json", "vitest.config.ts", "packages", "test"])
    cpSync(path, join(copy, path), { recursive: true, filter: (name) => !name.endsWith("node_modules") });
  execSync(`npm install --ignore-scripts --no-audit --no-fund --loglevel error ${STRYKER}`, inCopy);
  execSync(`npx stryker run test/mutations/stryker.json ${process.argv.slice(2).join(" ")}`, inCopy);
} catch {
  process.exitCode = 1;
} finally {
  rmSync(copy, { recursive: true, force: true });
}
