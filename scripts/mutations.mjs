// Breaks the rules in every small way, and counts how many of the breaks the properties alone catch.
// Stryker edits files in place, so it works on a copy of the checkout.

import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const STRYKER = "@stryker-mutator/core@9.6.1";

/** The files to break, and the games that must notice. */
const PARTS = {
  pig: { folder: "pig/src", files: "rules,machine,context,moves", games: "pig big-pig pig-one-die" },
  yahtzee: {
    folder: "yahtzee/src",
    files: "rules,boxes,scoring,card,machine,context,moves",
    games: "yahtzee yatzy yacht yahtzee-chance yahtzee-full-house",
  },
  undo: { folder: "engine/src/match", files: "undoing", games: "pig yacht" },
};

const copy = mkdtempSync(join(tmpdir(), "dicelog-mutations-"));
process.on("exit", () => rmSync(copy, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));
const run = (/** @type {string} */ line) => execSync(line, { cwd: copy, stdio: ["ignore", 2, 2] });

for (const path of ["tsconfig.json", "packages", "test/mutations"])
  cpSync(path, join(copy, path), { recursive: true, filter: (name) => !name.endsWith("node_modules") });
const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
writeFileSync(join(copy, "package.json"), JSON.stringify({ type: "module", dependencies, devDependencies }));
run(`npm install --ignore-scripts --no-audit --no-fund --loglevel error ${STRYKER}`);

/**
 * @typedef {{ line: number, column: number }} Place
 * @typedef {{ status: string, replacement: string, location: { start: Place, end: Place } }} Mutant
 */

const asked = process.argv.slice(2);
const summary = [];
for (const [part, { folder, files, games }] of Object.entries(PARTS).filter(
  ([name]) => asked.length === 0 || asked.includes(name),
)) {
  const settings = {
    mutate: files.split(",").map((name) => `packages/${folder}/${name}.ts`),
    buildCommand:
      "npx esbuild test/mutations/laws.ts --bundle --platform=node --format=esm --outfile=laws.mjs --log-level=error",
    commandRunner: { command: `node laws.mjs ${games}` },
    inPlace: true,
    disableTypeChecks: false,
    reporters: ["progress-append-only", "json"],
    timeoutFactor: 3,
    timeoutMS: 20_000,
  };
  writeFileSync(join(copy, "stryker.json"), JSON.stringify(settings));
  run("npx stryker run stryker.json");

  /** @type {{ files: Record<string, { source: string, mutants: Mutant[] }> }} */
  const report = JSON.parse(readFileSync(join(copy, "reports/mutation/mutation.json"), "utf8"));
  const mutants = Object.entries(report.files).flatMap(([file, { source, mutants }]) =>
    mutants.map((mutant) => ({ ...mutant, file, source })),
  );
  const survivors = mutants.filter(({ status }) => status !== "Killed" && status !== "Timeout");
  for (const {
    file,
    source,
    location: { start, end },
    replacement,
  } of survivors) {
    const original = source
      .split("\n")
      [start.line - 1]?.slice(start.column - 1, end.line === start.line ? end.column - 1 : undefined);
    console.log(`${file}:${start.line}: survives: ${original} -> ${replacement.replace(/\s+/g, " ")}`);
  }
  summary.push(`${part}: ${mutants.length - survivors.length} of ${mutants.length} killed`);
}
console.log(summary.join("\n"));
