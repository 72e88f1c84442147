// Installs what is missing and builds what is stale. It needs only Node and npm, never reads
// standard input and writes only to standard error, so it can run in front of a piped game.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const PNPM = "pnpm@10.34.10";
const STAMP = "dist/.built-from";
const BUILD_INPUTS = [
  "package.json",
  "pnpm-lock.yaml",
  "tsconfig.json",
  "tsconfig.types.json",
  "globals",
  "packages",
  "scripts",
];

/** @param {string} folder */
function manifestIn(folder) {
  const path = join(folder, "package.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

function isInstalled() {
  const { dependencies, devDependencies } = manifestIn(".");
  return Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) => manifestIn(join("node_modules", name)).version === version,
  );
}

function install() {
  console.error("Installing dependencies…");
  const { status } = spawnSync(`npx --yes ${PNPM} install --frozen-lockfile --ignore-scripts --prod=false`, {
    shell: true,
    stdio: ["ignore", 2, 2],
    // With CI set, pnpm replaces a stale node_modules without asking. A global npm install must not make it global.
    env: { ...process.env, CI: "true", npm_config_global: "false" },
  });
  if (status === 0) return;
  console.error("The dependencies could not be installed. Check the messages above, and the network.");
  process.exit(1);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function sourcesAt(path) {
  if (/(node_modules|generated|\.test\.ts)$/.test(path)) return [];
  // Editors leave backups and dangling links about, and those are no sources.
  if (!lstatSync(path).isDirectory())
    return /^[^.#].*\.([cm]?[jt]sx?|json|yaml|css|html|png|table)$/.test(basename(path)) && existsSync(path)
      ? [path]
      : [];
  return readdirSync(path)
    .sort()
    .flatMap((name) => sourcesAt(join(path, name)));
}

/** By content, since checkouts and archives do not keep times. */
function fingerprint() {
  const hash = createHash("sha256");
  for (const path of BUILD_INPUTS.flatMap(sourcesAt)) hash.update(path).update(readFileSync(path));
  return hash.digest("hex");
}

const caller = process.cwd();
process.chdir(fileURLToPath(new URL("..", import.meta.url)));
if (!isInstalled()) install();
const sources = fingerprint();
const outputs = [
  STAMP,
  "dist/cli/dicelog.js",
  "packages/yahtzee/src/generated",
  "packages/solver/src/generated",
  "packages/report/src/generated",
];
if (!outputs.every((path) => existsSync(path)) || readFileSync(STAMP, "utf8") !== sources) {
  console.error("Building…");
  await (await import("./build.mjs")).buildAll();
  writeFileSync(STAMP, sources);
}
process.chdir(caller);
