// An install from a git address needs the `prepare` script, but a tarball is already built and has no scripts folder.
// So the manifest is packed without its scripts, and put back afterwards.

import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

const KEPT = "node_modules/.package-before-packing.json";

if (existsSync(KEPT)) renameSync(KEPT, "package.json");
if (process.argv[2] === "before") {
  await import("./prepare.mjs");
  const text = readFileSync("package.json", "utf8");
  writeFileSync(KEPT, text);
  const { scripts, devDependencies: _, ...manifest } = JSON.parse(text);
  writeFileSync(
    "package.json",
    `${JSON.stringify({ ...manifest, scripts: { postpack: scripts.postpack } }, null, 2)}\n`,
  );
}
