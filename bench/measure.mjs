import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";

export const WORK = resolve("bench/.work");
export const DUEL = "simulate pig --players bot:hold-at-20,bot:hold-at-20 --seed bench --json";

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
export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;
}

/**
 * Takes two measurements by turns, so that a busy moment falls on both, and gives the medians.
 * @param {number} rounds
 * @param {() => number} ours
 * @param {() => number} theirs
 */
export function sideBySide(rounds, ours, theirs) {
  return mediansOf(Array.from({ length: rounds }, () => ({ ours: ours(), theirs: theirs() })));
}

/** @param {readonly { ours: number, theirs: number }[]} pairs */
export function mediansOf(pairs) {
  return {
    ours: median(pairs.map((pair) => pair.ours)),
    theirs: median(pairs.map((pair) => pair.theirs)),
    ratio: median(pairs.map((pair) => pair.ours / pair.theirs)),
  };
}

/** @param {number} figure */
const short = (figure) => Number(figure.toPrecision(3)).toLocaleString("en");

/**
 * @param {string} what
 * @param {{ ours: number, theirs: number, ratio: number }} result
 * @param {string} unit
 */
export function report(what, { ours, theirs, ratio }, unit) {
  console.log(`| ${what} | ${short(ours)} ${unit} | ${short(theirs)} ${unit} | ${short(ratio)}× |`);
}

/**
 * Starts a server that prints its address first. Stopping it gives its peak memory in megabytes.
 * @param {readonly string[]} args
 */
export async function startServer(args) {
  const child = spawn(process.execPath, ["--require", "./bench/peak-memory.cjs", ...args]);
  let said = "";
  child.stderr.on("data", (chunk) => {
    said += chunk;
  });
  const closed = once(child, "close");
  const kill = () => child.kill();
  process.once("exit", kill);
  const [first] = await Promise.race([once(child.stdout, "data"), closed]);
  if (!`${first}`.startsWith("http")) throw new Error(`the server did not start: ${said}`);
  async function stop() {
    child.kill("SIGINT");
    await closed;
    process.off("exit", kill);
    return Number(/peak kB (\d+)/.exec(said)?.[1]) / 1024;
  }
  return { url: new URL(`${first}`.trim()), stop };
}
