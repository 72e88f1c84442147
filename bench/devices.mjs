// Some code exists only for speed. This builds the command without each such device, and times it against the command with it.

import { cpSync, readFileSync, rmSync } from "node:fs";
import { buildCommand, buildModules } from "../scripts/build.mjs";
import { WITHOUT } from "./device-changes.mjs";
import { DUEL, mediansOf, report, sideBySide, timed, WORK } from "./measure.mjs";
import { playRooms } from "./rooms.mjs";

const LOG = `${WORK}/devices.jsonl`;
const DUELS = [...DUEL.split(" "), "--games"];

/**
 * Builds the command with these changes to its source. It has no cached bytecode.
 * @param {string} name
 * @param {readonly import("./device-changes.mjs").Change[]} changes
 */
async function built(name, changes) {
  /** @type {import("esbuild").Plugin} */
  const changer = {
    name,
    setup(bundler) {
      for (const { file, from, to } of changes)
        bundler.onLoad({ filter: new RegExp(file.replaceAll("/", ".")) }, ({ path }) => ({
          contents: readFileSync(path, "utf8").replace(from, to),
          loader: "ts",
        }));
    },
  };
  const folder = `${WORK}/${name}/cli`;
  await Promise.all([buildCommand(folder, [changer]), buildModules(folder, [changer])]);
  cpSync("dist/site", `${WORK}/${name}/site`, { recursive: true });
  return `${folder}/dicelog.js`;
}

/**
 * @param {string} command
 * @param {readonly string[]} args
 */
const timeOf = (command, args) => () =>
  timed([process.execPath, command, ...args], { XDG_CACHE_HOME: `${WORK}/cache` }).seconds;

const COMMANDS = [
  { what: "`simulate pig` with a game's `merge`", args: [...DUELS, "100000"], changes: WITHOUT.merge },
  {
    what: "`simulate pig` with the unwatched loop",
    args: [...DUELS, "100000"],
    changes: WITHOUT.unwatchedLoop,
  },
  { what: "`verify` with the cache of lines", args: ["verify", LOG], changes: WITHOUT.lineCache },
];

const ROOMS = { count: 200, moves: 30, rounds: 3 };

/** @param {string} whole */
async function benchReferee(whole) {
  const without = await built("without", WITHOUT.mainThreadReferee);
  const { count, moves, rounds } = ROOMS;
  const seconds = async (/** @type {string} */ command) =>
    (count * moves) / (await playRooms(count, moves, 0, command)).rate;
  const pairs = [];
  for (let round = 0; round < rounds; round++)
    pairs.push({ ours: await seconds(whole), theirs: await seconds(without) });
  report(`Moves in ${count} rooms with a referee in the main thread, to without`, mediansOf(pairs), "s");
}

export async function benchDevices() {
  const whole = await built("whole", []);
  rmSync(LOG, { force: true });
  timeOf(whole, [...DUELS, "20000", "--log", LOG])();
  for (const { what, args, changes } of COMMANDS) {
    const without = await built("without", changes);
    report(`${what}, to without`, sideBySide(5, timeOf(whole, args), timeOf(without, args)), "s");
  }
  rmSync(LOG);
  await benchReferee(whole);

  const advise = ["advise", "yahtzee", "--hand", "11346"];
  timeOf(whole, advise)();
  report(
    "Warm `advise` with cached bytecode, to without",
    sideBySide(15, timeOf("dist/cli/dicelog.js", advise), timeOf(whole, advise)),
    "s",
  );
}
