import { createHash } from "node:crypto";
import { copyFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { writeNotices } from "./notices.mjs";

const SOURCE = "packages/web";
/** The oldest that work. too-old.js names them to the others. */
const BROWSERS = ["chrome111", "safari16.4", "firefox121"];
const SITE = "dist/site";

/** The page and its worker share their chunks, so that the engine is fetched once. */
export async function buildApp() {
  const result = await build({
    entryPoints: {
      main: `${SOURCE}/src/main.tsx`,
      worker: `${SOURCE}/src/worker/worker.ts`,
      app: `${SOURCE}/src/styles/app.css`,
      icon: `${SOURCE}/static/icon-192.png`,
    },
    outdir: `${SITE}/assets`,
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    // The licences are in a file of their own.
    legalComments: "none",
    target: BROWSERS,
    // No screen asks for exact odds.
    external: ["*/odds.js"],
    loader: { ".png": "copy" },
    alias: { "fp-ts/lib": "fp-ts/es6" },
    metafile: true,
    logLevel: "warning",
  });
  const hashed = Object.keys(result.metafile.outputs).map((path) => `assets/${basename(path)}`);
  const fixed = {
    "index.html": readFileSync(`${SOURCE}/static/index.html`, "utf8").replace(
      /%(\w+)%/g,
      (_, name) => hashed.find((path) => path.startsWith(`assets/${name}-`)) ?? "",
    ),
    "too-old.js": readFileSync(`${SOURCE}/static/too-old.js`),
    "manifest.json": readFileSync(`${SOURCE}/static/manifest.json`),
  };
  // A browser wants the manifest's icons only as it installs the app, so they are not stored for offline use.
  for (const name of ["icon-192.png", "icon-512.png"])
    copyFileSync(`${SOURCE}/static/${name}`, `${SITE}/${name}`);
  cpSync("packages/games/learned", `${SITE}/learned`, { recursive: true });
  const hash = createHash("sha256").update(hashed.join());
  for (const [name, content] of Object.entries(fixed)) {
    writeFileSync(`${SITE}/${name}`, content);
    hash.update(content);
  }
  await build({
    entryPoints: [`${SOURCE}/service-worker/service-worker.ts`],
    outdir: SITE,
    bundle: true,
    minify: true,
    target: BROWSERS,
    define: {
      BUILD: JSON.stringify({ version: hash.digest("hex").slice(0, 16), fixed: Object.keys(fixed), hashed }),
    },
  });
  writeNotices(SITE, [result]);
  return result;
}
