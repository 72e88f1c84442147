// Four devices exist only for speed. This builds the command without each, and times it against the command with it.

import { readFileSync, rmSync } from "node:fs";
import { buildCommand } from "../scripts/build.mjs";
import { DUEL, report, sideBySide, timed, WORK } from "./measure.mjs";

const LOG = `${WORK}/devices.jsonl`;
const DUELS = [...DUEL.split(" "), "--games"];

/**
 * Builds the command, with one piece of its source changed if one is given. It has no cached bytecode.
 * @param {string} name
 * @param {{ file: RegExp, from: string, to: string }} [change]
 */
async function built(name, change) {
  let isChanged = false;
  /** @type {import("esbuild").Plugin} */
  const changer = {
    name,
    setup(bundler) {
      if (!change) return;
      bundler.onLoad({ filter: change.file }, ({ path }) => {
        const source = readFileSync(path, "utf8");
        isChanged = source.includes(change.from);
        return { contents: source.replace(change.from, change.to), loader: "ts" };
      });
    },
  };
  await buildCommand(`${WORK}/${name}`, [changer]);
  if (change && !isChanged) throw new Error(`${change.file} no longer holds ${change.from}`);
  return `${WORK}/${name}/dicelog.js`;
}

/**
 * @param {string} command
 * @param {readonly string[]} args
 */
const timeOf = (command, args) => () =>
  timed([process.execPath, command, ...args], { XDG_CACHE_HOME: `${WORK}/cache` }).seconds;

const DEVICES = [
  {
    what: "`simulate pig` with a game's `merge`",
    args: [...DUELS, "100000"],
    change: {
      file: /compiled\.ts$/,
      from: "compileTable(machine), merge)",
      to: "compileTable(machine), mergeAny)",
    },
  },
  {
    what: "`simulate pig` with the unwatched loop",
    args: [...DUELS, "100000"],
    change: { file: /simulation\.ts$/, from: "isUnwatched &&", to: "false &&" },
  },
  {
    what: "`verify` with the cache of lines",
    args: ["verify", LOG],
    change: {
      file: /log-reader\.ts$/,
      from: "verifier && afterSeq(text, start, verifier.events)",
      to: "undefined",
    },
  },
];

export async function benchDevices() {
  const whole = await built("whole");
  rmSync(LOG, { force: true });
  timeOf(whole, [...DUELS, "20000", "--log", LOG])();
  for (const { what, args, change } of DEVICES) {
    const without = await built("without", change);
    report(`${what}, to without`, sideBySide(5, timeOf(whole, args), timeOf(without, args)), "s");
  }
  rmSync(LOG);

  const advise = ["advise", "yahtzee", "--hand", "11346"];
  timeOf(whole, advise)();
  report(
    "Warm `advise` with cached bytecode, to without",
    sideBySide(15, timeOf("dist/cli/dicelog.js", advise), timeOf(whole, advise)),
    "s",
  );
}
