import { execFile } from "node:child_process";
import { promisify } from "node:util";

/**
 * @typedef {{ chance: number, truth: number }} Forecast
 * @typedef {{ result: number, estimate: number, forecasts: Forecast[] }} Game
 */

const JOBS = 2;
const Z_95 = 1.96;

/**
 * @param {string} rival
 * @param {number} count
 * @returns {Promise<{ games: Game[], seconds: number[] }>}
 */
export async function playAgainst(rival, count) {
  const runs = Array.from({ length: JOBS }, (_, job) =>
    promisify(execFile)(
      process.execPath,
      ["bench/to-win-games.mjs", rival, `${(job * count) / JOBS}`, `${count / JOBS}`],
      { maxBuffer: 1 << 28 },
    ),
  );
  const parts = (await Promise.all(runs)).map(({ stdout }) => JSON.parse(stdout));
  return { games: parts.flatMap(({ games }) => games), seconds: parts.flatMap(({ seconds }) => seconds) };
}

/** @param {readonly number[]} numbers */
const meanOf = (numbers) => numbers.reduce((a, b) => a + b, 0) / numbers.length;

/**
 * The mean with its 95% interval. The two rotations of a seed share their dice, so each pair is one trial.
 * @param {readonly number[]} shares
 */
export function formatShare(shares) {
  const trials = Array.from({ length: shares.length / 2 }, (_, pair) =>
    meanOf(shares.slice(2 * pair, 2 * pair + 2)),
  );
  const mean = meanOf(trials);
  const reach = Z_95 * Math.sqrt(meanOf(trials.map((share) => (share - mean) ** 2)) / (trials.length - 1));
  const [middle, low, high] = [mean, mean - reach, mean + reach].map((share) => (100 * share).toFixed(2));
  return `${middle}% (${low} to ${high})`;
}

/**
 * The largest gap, over the tenths of the scale, between the chance given and the share won.
 * @param {readonly Game[]} games
 */
export function worstDecile(games) {
  const forecasts = games.flatMap((game) => game.forecasts);
  const gaps = Array.from({ length: 10 }, (_, tenth) =>
    meanOf(
      forecasts
        .filter(({ chance }) => Math.min(9, Math.floor(10 * chance)) === tenth)
        .map(({ chance, truth }) => truth - chance),
    ),
  );
  return Math.max(...gaps.map(Math.abs));
}
