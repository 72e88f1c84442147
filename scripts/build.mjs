import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { buildApp } from "./build-app.mjs";
import { buildKernel } from "./build-kernel.mjs";
import { buildPage } from "./build-page.mjs";
import { writeNotices } from "./notices.mjs";

/** @type {import("esbuild").BuildOptions} */
const BUNDLE = {
  bundle: true,
  splitting: true,
  format: "esm",
  target: "node20",
  metafile: true,
  logLevel: "warning",
};

/** @type {import("esbuild").BuildOptions} */
const FOR_NODE = {
  ...BUNDLE,
  minifyWhitespace: true,
  minifySyntax: true,
  platform: "node",
  mainFields: ["module", "main"],
  conditions: ["module"],
  alias: { "fp-ts/lib": "fp-ts/es6" },
  // Piscina and esbuild load their own files, and fast-check is large and serves one command.
  external: ["piscina", "esbuild", "fast-check"],
};

/** @type {import("esbuild").Plugin} */
const WITHOUT_SUBPROCESSES = {
  name: "commander without child_process, which is slow to load and serves only a feature that is not used",
  setup(bundler) {
    bundler.onResolve({ filter: /child_process$/ }, ({ importer }) =>
      importer.includes("commander") ? { path: "none", namespace: "empty" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "module.exports = {};" }));
  },
};

/**
 * One CommonJS file starts far sooner than ES modules do, and V8 can cache its compiled code. See launcher.cjs.
 * @param {string} folder
 * @param {readonly import("esbuild").Plugin[]} [plugins]
 */
export async function buildCommand(folder, plugins = []) {
  const result = await build({
    ...FOR_NODE,
    entryPoints: ["packages/cli/src/dicelog.ts"],
    outfile: `${folder}/main.js`,
    format: "cjs",
    splitting: false,
    plugins: [WITHOUT_SUBPROCESSES, ...plugins],
    define: { "import.meta.url": "ownUrl" },
  });
  // A cached script has no import() of its own, so the launcher lends it one.
  const source = readFileSync(`${folder}/main.js`, "utf8").replace(
    /(?<![\w.$"'`])import\(/g,
    "importModule(",
  );
  writeFileSync(`${folder}/main.js`, `(function (require, ownUrl, importModule) {${source}\n})`);
  writeFileSync(`${folder}/package.json`, '{ "type": "commonjs" }\n');
  writeFileSync(`${folder}/dicelog.js`, readFileSync("packages/cli/launcher.cjs"), { mode: 0o755 });
  return result;
}

/** Runs a command that touches much of the code, and keeps what V8 has compiled by its end. */
function cacheCompiledCode() {
  const scratch = mkdtempSync(join(tmpdir(), "dicelog-build-"));
  const env = { ...process.env, XDG_CACHE_HOME: scratch, DICELOG_SAVE_COMPILED_CODE: "1" };
  // If this fails, the command only starts more slowly.
  spawnSync(process.execPath, ["dist/cli/dicelog.js", "advise", "yahtzee", "--hand", "11346"], {
    env,
    stdio: "ignore",
  });
  rmSync(scratch, { recursive: true, force: true });
}

/**
 * What the command loads only when it needs it.
 * @param {string} folder
 * @param {readonly import("esbuild").Plugin[]} [plugins]
 */
export function buildModules(folder, plugins = []) {
  return build({
    ...FOR_NODE,
    plugins: [...plugins],
    entryPoints: {
      worker: "packages/cli/src/simulation/worker.ts",
      server: "packages/server/src/index.ts",
      "signal-watch": "packages/cli/src/signal-watch.ts",
      "plugin-worker": "packages/server/src/referee/plugin-worker.ts",
      "bot-worker": "packages/server/src/referee/bot-worker.ts",
    },
    outdir: folder,
    outExtension: { ".js": ".mjs" },
    splitting: false,
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
    },
  });
}

/** A game of one's own is made with xstate and io-ts, so the library shares the user's copies. */
function buildLibrary() {
  return build({
    ...BUNDLE,
    entryPoints: ["packages/api/src/library.ts", "packages/api/src/testing.ts"],
    outdir: "dist/library",
    platform: "neutral",
    mainFields: ["module", "main"],
    external: ["xstate", "io-ts", "fp-ts", "fast-check"],
  });
}

function buildTypes() {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], {
    stdio: ["ignore", 2, 2],
  });
  // The workspace's package names mean nothing once installed.
  for (const name of readdirSync("dist/types", { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".d.ts")) continue;
    const path = join("dist/types", name);
    const toRoot = relative(dirname(path), "dist/types").replaceAll("\\", "/");
    writeFileSync(
      path,
      readFileSync(path, "utf8").replace(/"@dicelog\/(\w+)(\/\w+)?"/g, `"${toRoot}/$1/src$2/index.js"`),
    );
  }
}

export async function buildAll() {
  rmSync("dist", { recursive: true, force: true });
  await buildKernel("packages/yahtzee", "turn");
  await buildKernel("packages/solver", "network");
  await buildPage();
  const bundles = await Promise.all([
    buildCommand("dist/cli"),
    buildModules("dist/cli"),
    buildLibrary(),
    buildApp(),
  ]);
  writeNotices("dist", bundles);
  buildTypes();
  cacheCompiledCode();
}
