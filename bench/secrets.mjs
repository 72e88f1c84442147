// Liar's Dice: the equilibria against their published values, and the computer's strength.
import { rmSync } from "node:fs";
import { timed, WORK } from "./measure.mjs";

const CACHE = `${WORK}/cache`;

/** From thomasahle/snyd. */
const PUBLISHED = {
  "--each 1": 160 / 327,
  "--each 1 --wild none": 4 / 9,
  "--each 1 --sides 3": 2 / 3,
  "--each 1 --sides 4 --wild none": 7 / 16,
};

/** @type {(line: string, ...more: string[]) => import("./measure.mjs").Run} */
const dicelog = (line, ...more) =>
  timed([process.execPath, "dist/cli/dicelog.js", ...line.split(" "), ...more, "--json"], {
    XDG_CACHE_HOME: CACHE,
  });

export function benchSecrets() {
  rmSync(CACHE, { recursive: true, force: true });
  for (const [flags, published] of Object.entries(PUBLISHED)) {
    const { stdout, seconds } = dicelog(`solve liars-dice ${flags}`);
    const { value, exploitability } = JSON.parse(stdout);
    const cost = `exploitable by ${exploitability.toFixed(5)}, in ${seconds.toFixed(1)} s`;
    console.log(`| \`${flags}\` | ${value.toFixed(5)} | ${published.toFixed(5)} | ${cost} |`);
  }
  for (const rival of ["odds", "trusting"]) {
    const { stdout } = dicelog(
      `simulate liars-dice --players bot:reader,bot:${rival} --rotate --games 2000 --seed bench`,
      ...["--bot", "trusting=node bench/baselines/trusting-bidder.mjs"],
    );
    const { games, players } = JSON.parse(stdout);
    const percent = (/** @type {number} */ share) => (100 * share).toFixed(1);
    const [{ wins, winInterval }] = players;
    console.log(
      `| \`reader\` against ${rival} | ${percent(wins / games)}% | ${winInterval.map(percent).join(" to ")} | |`,
    );
  }
}
