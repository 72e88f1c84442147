// The learner's strength, error and speed. Each row is a process of its own, so that its memory can be measured.
import { buildSync } from "esbuild";
import { mediansOf, report, timed, WORK } from "./measure.mjs";

const RUNS = `${WORK}/learning-runs.mjs`;
const ROWS = ["cant-stop-alone", "yahtzee", "pig", "cant-stop", "qwixx", "farkle"];

/** @param {number} effort */
export function benchLearning(effort) {
  // The runs learn games that could be solved, which only the solver's own parts can do.
  buildSync({
    entryPoints: ["bench/learning-runs.mjs"],
    outfile: RUNS,
    bundle: true,
    format: "esm",
    platform: "node",
    mainFields: ["module", "main"],
    alias: { dicelog: "./packages/api/src/library.ts" },
  });
  const run = (/** @type {string} */ row, /** @type {number} */ work) => {
    const { stdout, megabytes } = timed([
      process.execPath,
      "--require",
      "./bench/peak-memory.cjs",
      RUNS,
      row,
      `${work}`,
    ]);
    return { ...JSON.parse(stdout), megabytes };
  };
  for (const row of effort === 1 ? [...ROWS, "shut-the-box"] : ROWS) {
    const { result, blamed, games, seconds, decisionMicroseconds, megabytes } = run(row, effort);
    const cost = `${games} games in ${seconds.toFixed(0)} s, ${megabytes.toFixed(0)} MB, ${decisionMicroseconds.toFixed(0)} µs a decision`;
    console.log(`| ${row}, effort ${effort} | ${result} | ${cost} | ${blamed ?? ""} |`);
  }
  if (effort > 1) return;
  const pairs = [1, 2, 3].map(() => {
    const [ours, theirs] = [run("cant-stop-alone", 0.2), run("by-hand", 0.2)];
    return { ours: ours.games / ours.seconds, theirs: theirs.games / theirs.seconds };
  });
  report("Learning Can't Stop alone, to the game by hand on typed arrays", mediansOf(pairs), "games/s");
}
