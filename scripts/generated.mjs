import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/**
 * @param {string} path
 * @param {string} source
 */
export function writeGenerated(path, source) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `// Written by the build. Do not edit.\n${source}\n`);
}
