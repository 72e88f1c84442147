// Imports run one way between the packages. Tests are exempt.

import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, sep } from "node:path";

/** @type {Readonly<Record<string, readonly string[]>>} */
const MAY_IMPORT = {
  cli: ["api", "report", "node", "laws", "runner", "analysis", "engine"],
  node: ["analysis", "engine"],
  laws: ["runner", "pig", "yahtzee", "analysis", "engine"],
  api: ["analysis", "pig", "yahtzee", "engine"],
  report: ["analysis", "engine"],
  runner: ["analysis", "engine"],
  analysis: ["engine"],
  pig: ["analysis", "engine"],
  yahtzee: ["analysis", "engine"],
  engine: [],
};
const MAY_USE_NODE = ["cli", "node"];

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return ["node_modules", "generated"].includes(entry.name) ? [] : sourcesIn(path);
    return path.endsWith(".ts") && !path.endsWith(".test.ts") ? [path] : [];
  });
}

/**
 * @param {string} file
 * @param {string} specifier
 */
function objection(file, specifier) {
  const [, owner = ""] = file.split(sep);
  if (isBuiltin(specifier))
    return MAY_USE_NODE.includes(owner) ? undefined : `${owner} may not use Node's API`;
  const target = /^@dicelog\/(\w+)/.exec(specifier)?.[1];
  if (target) return MAY_IMPORT[owner]?.includes(target) ? undefined : `${owner} may not import ${target}`;
  const [top, reached] = specifier.startsWith(".") ? join(dirname(file), specifier).split(sep) : [];
  return top === "packages" && reached !== owner
    ? `${owner} may not reach into ${reached} by path`
    : undefined;
}

const objections = sourcesIn("packages").flatMap((file) =>
  [...readFileSync(file, "utf8").matchAll(/(?:\bfrom |\bimport ?\(?)"([^"]+)"/g)].flatMap(
    ([, specifier = ""]) => {
      const reason = objection(file, specifier);
      return reason ? [`${file}: ${reason} ("${specifier}")`] : [];
    },
  ),
);
console.log(objections.join("\n") || "Imports run one way.");
process.exitCode = objections.length > 0 ? 1 : 0;
