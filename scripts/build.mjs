import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";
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

/**
 * A few large files start far sooner than many modules, so each entry is bundled on its own.
 * Piscina stays out, since it loads its own files.
 * @param {string} entry
 */
function buildCommand(entry) {
  return build({
    ...BUNDLE,
    entryPoints: [`packages/cli/src/${entry}`],
    outdir: "dist/cli",
    minifyWhitespace: true,
    minifySyntax: true,
    platform: "node",
    mainFields: ["module", "main"],
    conditions: ["module"],
    alias: { "fp-ts/lib": "fp-ts/es6" },
    external: ["piscina"],
    banner: {
      js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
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
      readFileSync(path, "utf8").replace(/"@dicelog\/(\w+)"/g, `"${toRoot}/$1/src/index.js"`),
    );
  }
}

export async function buildAll() {
  rmSync("dist", { recursive: true, force: true });
  await Promise.all([buildKernel(), buildPage()]);
  const bundles = await Promise.all([
    buildCommand("dicelog.ts"),
    buildCommand("simulation/worker.ts"),
    buildLibrary(),
  ]);
  writeNotices(bundles.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {})));
  buildTypes();
}
