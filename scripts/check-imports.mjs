// Imports run one way: between the packages, and between the engine's folders. Tests are exempt.
// Biome finds circles of files, and knip finds imports that a manifest lacks.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

/** Each may import only those in later rows. */
const PACKAGES = [
  ["cli"],
  ["server", "web", "report"],
  ["ui", "node", "api"],
  ["laws"],
  ["runner", "pig", "yahtzee"],
  ["analysis"],
  ["engine"],
];
const ENGINE_FOLDERS = [["log"], ["match"], ["chart"], ["dice"], ["game"], ["result"]];

/**
 * @param {readonly (readonly string[])[]} rows
 * @param {string} from
 * @param {string} to
 */
function runsDown(rows, from, to) {
  const [upper = -1, lower = -1] = [from, to].map((name) => rows.findIndex((row) => row.includes(name)));
  return from === to || (upper >= 0 && upper < lower);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return ["node_modules", "generated"].includes(entry.name) ? [] : sourcesIn(path);
    return /\.tsx?$/.test(path) && !path.endsWith(".test.ts") ? [path] : [];
  });
}

/**
 * @param {string} file
 * @param {string} specifier
 */
function objection(file, specifier) {
  const [, owner = "", , folder = ""] = file.split(sep);
  const target = /^@dicelog\/(\w+)/.exec(specifier)?.[1];
  if (target) return runsDown(PACKAGES, owner, target) ? undefined : `${owner} may not import ${target}`;
  const [top, reached, , reachedFolder = ""] = specifier.startsWith(".")
    ? join(dirname(file), specifier).split(sep)
    : [];
  if (top !== "packages") return undefined;
  if (reached !== owner) return `${owner} may not reach into ${reached} by path`;
  const isSound =
    owner !== "engine" || folder === "index.ts" || runsDown(ENGINE_FOLDERS, folder, reachedFolder);
  return isSound ? undefined : `${folder} may not import ${reachedFolder}`;
}

const importObjections = sourcesIn("packages").flatMap((file) =>
  [...readFileSync(file, "utf8").matchAll(/(?:\bfrom |\bimport ?\(?)"([^"]+)"/g)].flatMap(
    ([, specifier = ""]) => {
      const reason = objection(file, specifier);
      return reason ? [`${file}: ${reason} ("${specifier}")`] : [];
    },
  ),
);

/**
 * @param {string} path
 * @returns {Record<string, string>}
 */
function dependenciesIn(path) {
  const { dependencies, devDependencies } = existsSync(path)
    ? JSON.parse(readFileSync(path, "utf8"))
    : { dependencies: {}, devDependencies: {} };
  return { ...dependencies, ...devDependencies };
}

// An install from a git address sees only the root's manifest, so that must pin all that the packages do.
const pinned = dependenciesIn("package.json");
const versionObjections = PACKAGES.flat().flatMap((owner) =>
  Object.entries(dependenciesIn(`packages/${owner}/package.json`))
    .filter(([name, version]) => !name.startsWith("@dicelog/") && pinned[name] !== version)
    .map(([name, version]) => `${owner} has ${name} ${version}, and the root has ${pinned[name] ?? "none"}`),
);

const objections = [...importObjections, ...versionObjections];
console.log(objections.join("\n") || "Imports run one way, and the versions agree.");
process.exitCode = objections.length > 0 ? 1 : 0;
