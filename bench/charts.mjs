// The solver of every game, and the compiler of nested charts.
import { rmSync } from "node:fs";
import { mediansOf, report, sideBySide, timed, WORK } from "./measure.mjs";

const CACHE = `${WORK}/chart-cache`;
const WEIGHING = [process.execPath, "--require", "./bench/peak-memory.cjs"];
/** The plain way's memory allows no higher one. */
const PLAIN_TARGET = 50;

function cold(/** @type {string} */ line, plugin = "bench/chart-games.mjs") {
  rmSync(CACHE, { recursive: true, force: true });
  return timed([...WEIGHING, "dist/cli/dicelog.js", ...line.split(" "), "--json", "--plugin", plugin], {
    XDG_CACHE_HOME: CACHE,
  });
}

const pigTo = (/** @type {number} */ target) => cold(`solve chart-pig --target ${target}`);
const bareStart = () => timed([process.execPath, "-e", "0"]).seconds;

/** @type {(what: string, ours: number, theirs: number, unit: string) => void} */
const reportOnce = (what, ours, theirs, unit) => report(what, mediansOf([{ ours, theirs }]), unit);

function benchPig() {
  const [small, plain, large] = [
    pigTo(PLAIN_TARGET),
    timed([...WEIGHING, "bench/baselines/plain-iteration.mjs", `${PLAIN_TARGET}`]),
    pigTo(100),
  ];
  const [ours, theirs, whole] = [small, plain, large].map(({ stdout }) => JSON.parse(stdout));
  if (!(Math.abs(ours.value - theirs.value) < 1e-7))
    throw new Error(`the values differ: ${ours.value} and ${theirs.value}`);
  reportOnce(
    `One-die Pig to ${PLAIN_TARGET}, to plain iteration: speed`,
    ours.states / small.seconds,
    ours.states / plain.seconds,
    "positions/s",
  );
  reportOnce("The same: peak memory", small.megabytes, plain.megabytes, "MB");
  reportOnce("To 100: peak memory, to the budget", large.megabytes, 400, "MB");
  // Each position has about four edges at either target.
  reportOnce(
    `To 100: time for each position, to that at ${PLAIN_TARGET}`,
    (1e6 * large.seconds) / whole.states,
    (1e6 * small.seconds) / ours.states,
    "µs",
  );
  reportOnce(
    "The same: memory for each position",
    (2 ** 20 * large.megabytes) / whole.states,
    (2 ** 20 * small.megabytes) / ours.states,
    "bytes",
  );
}

export function benchCharts() {
  benchPig();
  const shutTheBox = () => cold("solve shut-the-box --players 1").seconds;
  report("Shut the Box for one, solved, to `node -e 0`", sideBySide(9, shutTheBox, bareStart), "s");
  const rate = (/** @type {string} */ game, /** @type {number} */ games) => () =>
    games / cold(`simulate ${game} --players bot:careful,bot:careful --seed bench --games ${games}`).seconds;
  report(
    "`simulate farkle`, compiled, to interpreted",
    sideBySide(3, rate("farkle", 1500), rate("slow-farkle", 1500)),
    "games/s",
  );
}
