import { spawnSync } from "node:child_process";

/**
 * @typedef {{ seconds: number, stdout: string, megabytes: number }} Run
 */

/**
 * Times a whole process.
 * @param {readonly string[]} command
 * @param {NodeJS.ProcessEnv} [variables]
 * @returns {Run}
 */
export function timed([program = "", ...args], variables = {}) {
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: "utf8",
    // Extra certificates slow every start of Node, which would flatter a ratio to `node -e 0`.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...variables },
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${error?.message ?? stderr}`);
  return { seconds, stdout, megabytes: Number(/peak kB (\d+)/.exec(stderr)?.[1]) / 1024 };
}

/** @param {readonly number[]} numbers */
function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;
}

/**
 * Takes two measurements by turns, so that a busy moment falls on both, and gives the medians.
 * @param {number} rounds
 * @param {() => number} ours
 * @param {() => number} theirs
 */
export function sideBySide(rounds, ours, theirs) {
  const pairs = Array.from({ length: rounds }, () => ({ ours: ours(), theirs: theirs() }));
  return {
    ours: median(pairs.map((pair) => pair.ours)),
    theirs: median(pairs.map((pair) => pair.theirs)),
    ratio: median(pairs.map((pair) => pair.ours / pair.theirs)),
  };
}
