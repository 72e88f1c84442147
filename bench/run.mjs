// Every figure is a ratio to a baseline that runs on the same machine in the same minute.

import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { benchApp } from "./app.mjs";
import { benchCharts } from "./charts.mjs";
import { benchDevices } from "./devices.mjs";
import { benchLearning } from "./learning.mjs";
import { DUEL, report, sideBySide, timed, WORK } from "./measure.mjs";
import { benchRooms } from "./rooms.mjs";
import { benchSecrets } from "./secrets.mjs";
import { benchShortRules } from "./short-rules.mjs";
import { benchThreePlayers } from "./three-players.mjs";
import { formatShare, playAgainst, worstDecile } from "./to-win.mjs";

const CACHE = `${WORK}/cache`;
const node = process.execPath;
const GAMES = 20_000;

/**
 * @param {string} line
 * @param {readonly string[]} [nodeFlags]
 */
function dicelog(line, nodeFlags = []) {
  const args = line.split(" ").map((word) => word.replace("WORK", WORK));
  return timed([node, ...nodeFlags, "dist/cli/dicelog.js", ...args], { XDG_CACHE_HOME: CACHE });
}

/** @param {string} line */
const weighed = (line) => dicelog(line, ["--max-old-space-size=64", "--require", "./bench/peak-memory.cjs"]);

/** @param {string} game */
function coldSolve(game) {
  rmSync(CACHE, { recursive: true, force: true });
  return dicelog(`solve ${game}`, ["--require", "./bench/peak-memory.cjs"]);
}

/** @param {string} rules */
const solveInC = (rules) => timed([`${WORK}/yahtzee`, rules]).seconds;

/** @returns {{ gamesPerSecond: number, replayMovesPerSecond: number }} */
const boardgameIo = () =>
  JSON.parse(timed([node, `${WORK}/boardgame-io-pig.cjs`], { NODE_ENV: "production" }).stdout);

function prepareBaselines() {
  timed(["cc", "-O3", "-march=native", "-o", `${WORK}/yahtzee`, "bench/baselines/yahtzee.c"]);
  copyFileSync("bench/baselines/boardgame-io-pig.cjs", `${WORK}/boardgame-io-pig.cjs`);
  if (existsSync(`${WORK}/node_modules/boardgame.io`)) return;
  writeFileSync(`${WORK}/package.json`, '{ "private": true }\n');
  timed(["npm", "install", "--prefix", WORK, "--ignore-scripts", "--save-exact", "boardgame.io@0.50.2"]);
}

function benchSolvers() {
  prepareBaselines();
  const forced = () => solveInC("forced");
  report(
    "Cold `solve pig`, to C's Yahtzee",
    sideBySide(7, () => coldSolve("pig").seconds, forced),
    "s",
  );
  report(
    "Cold `solve yatzy`, to C",
    sideBySide(
      3,
      () => coldSolve("yatzy").seconds,
      () => solveInC("yatzy"),
    ),
    "s",
  );
  report(
    "Cold `solve yahtzee`, to C",
    sideBySide(7, () => coldSolve("yahtzee").seconds, forced),
    "s",
  );
  report(
    "Its peak memory, to the budget",
    sideBySide(
      1,
      () => coldSolve("yahtzee").megabytes,
      () => 256,
    ),
    "MB",
  );
  const advise = () => dicelog("advise yahtzee --hand 1,1,3,4,6").seconds;
  report(
    "Warm `advise`, to `node -e 0`",
    sideBySide(15, advise, () => timed([node, "-e", "0"]).seconds),
    "s",
  );
  const optimal = () =>
    dicelog("simulate yahtzee --players bot:optimal --games 1000 --seed bench --json").seconds;
  report("1,000 optimal Yahtzee games, to C's solve", sideBySide(15, optimal, forced), "s");
}

/** @param {string} game */
function coldProspects(game) {
  dicelog(`solve ${game}`);
  for (const name of readdirSync(`${CACHE}/dicelog`))
    if (name.includes("prospects")) rmSync(`${CACHE}/dicelog/${name}`);
  return dicelog(`advise ${game} --hand 11346 --why`).seconds;
}

async function benchToWin() {
  prepareBaselines();
  const forced = () => solveInC("forced");
  for (const game of ["yatzy", "yahtzee"])
    report(
      `Cold table of prospects for ${game}, to C's Yahtzee`,
      sideBySide(5, () => coldProspects(game), forced),
      "s",
    );
  const duel = (/** @type {number} */ games) =>
    dicelog(`simulate yahtzee --players bot:to-win,bot:optimal --seed bench --games ${games}`, [
      "--require",
      "./bench/peak-memory.cjs",
    ]);
  reportGrowth("`to-win` games", duel(1000), duel(100));

  const { games, seconds } = await playAgainst("optimal", 3000);
  seconds.sort((a, b) => a - b);
  for (const [what, share] of Object.entries({ "99th percentile": 0.99, slowest: 1 })) {
    const taken = seconds[Math.ceil(share * seconds.length) - 1] ?? Number.NaN;
    report(
      `A warm decision to win, ${what}, to C's Yahtzee`,
      sideBySide(5, () => taken, forced),
      "s",
    );
  }
  const calibration = worstDecile((await playAgainst("to-win", 1000)).games);
  console.log(`
| Measure | Result |
| --- | --- |
| Share of wins against \`optimal\`, less the luck | ${formatShare(games.map(({ estimate }) => estimate))} |
| The same, by counting | ${formatShare(games.map(({ result }) => result))} |
| Calibration in self-play, the worst decile | ${(100 * calibration).toFixed(2)} percentage points |`);
}

function removeLogs() {
  for (const name of ["short", "long", "yahtzee"]) rmSync(`${WORK}/${name}.jsonl`, { force: true });
}

function benchLibrary() {
  const at = (/** @type {number} */ events) => () =>
    Number(timed([node, "bench/library-step.mjs", `${events}`]).stdout);
  report("A library move or roll at 10,000 events, to one at 100", sideBySide(5, at(10_000), at(100)), "µs");
}

function benchEngine() {
  prepareBaselines();
  removeLogs();
  for (const [name, games] of Object.entries({ short: GAMES, long: 10 * GAMES })) {
    dicelog(`${DUEL} --games ${games} --log WORK/${name}.jsonl --jobs 2`);
  }
  const bareParse = () => timed([node, "bench/bare-parse.mjs", `${WORK}/short.jsonl`]);
  const moves = Number(bareParse().stdout);
  const simulate = (/** @type {number} */ times) => `${DUEL} --games ${times * GAMES}`;
  const verify = () => dicelog("verify WORK/short.jsonl").seconds;

  const games = sideBySide(
    5,
    () => (5 * GAMES) / dicelog(simulate(5)).seconds,
    () => boardgameIo().gamesPerSecond,
  );
  report("`simulate pig`, to boardgame.io", games, "games/s");
  const replay = sideBySide(
    5,
    () => moves / verify(),
    () => boardgameIo().replayMovesPerSecond,
  );
  report("`verify`, to boardgame.io's replay", replay, "moves/s");
  dicelog(
    "simulate yahtzee --players bot:optimal,bot:optimal --seed bench --games 10000 --log WORK/yahtzee.jsonl",
  );
  const yahtzeeMoves = Number(timed([node, "bench/bare-parse.mjs", `${WORK}/yahtzee.jsonl`]).stdout);
  const yahtzee = sideBySide(
    5,
    () => yahtzeeMoves / dicelog("verify WORK/yahtzee.jsonl").seconds,
    () => boardgameIo().replayMovesPerSecond,
  );
  report("`verify` of Yahtzee, to the same", yahtzee, "moves/s");
  report(
    "`verify`, to bare `JSON.parse`",
    sideBySide(5, verify, () => bareParse().seconds),
    "s",
  );

  reportGrowth("games", weighed(simulate(50)), weighed(simulate(5)));
  reportGrowth("log", weighed("verify WORK/long.jsonl"), weighed("verify WORK/short.jsonl"));
  removeLogs();
}

function benchStudy() {
  for (const [game, games] of Object.entries({ pig: 300_000, yahtzee: 50_000 })) {
    const flags = (/** @type {number} */ count) =>
      `${game} --players bot:optimal,bot:optimal --seed bench --json --games ${count}`;
    dicelog(`solve ${game}`);
    for (const count of [1000, games]) {
      const time = (/** @type {string} */ command) => () => dicelog(`${command} ${flags(count)}`).seconds;
      report(
        `A study of ${count.toLocaleString("en")} games of ${game}, to \`simulate\``,
        sideBySide(3, time("study"), time("simulate")),
        "s",
      );
    }
    reportGrowth(
      `games in a study of ${game}`,
      weighed(`study ${flags(games)}`),
      weighed(`study ${flags(games / 10)}`),
    );
  }
}

/**
 * @param {string} what
 * @param {import("./measure.mjs").Run} long
 * @param {import("./measure.mjs").Run} brief
 */
function reportGrowth(what, long, brief) {
  report(
    `Ten times the ${what}: time`,
    sideBySide(
      1,
      () => long.seconds,
      () => brief.seconds,
    ),
    "s",
  );
  report(
    `Ten times the ${what}: peak memory`,
    sideBySide(
      1,
      () => long.megabytes,
      () => brief.megabytes,
    ),
    "MB",
  );
}

mkdirSync(WORK, { recursive: true });
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n`);
console.log("| Measure | dicelog | Baseline | Ratio |\n| --- | --- | --- | --- |");
const PARTS = {
  solvers: benchSolvers,
  charts: benchCharts,
  "short-rules": benchShortRules,
  learning: () => benchLearning(1),
  "learning-10": () => benchLearning(10),
  secrets: benchSecrets,
  "three-players": benchThreePlayers,
  engine: benchEngine,
  devices: benchDevices,
  library: benchLibrary,
  study: benchStudy,
  "to-win": benchToWin,
  app: benchApp,
  rooms: benchRooms,
};
for (const [name, bench] of Object.entries(PARTS))
  if (process.argv.length === 2 || process.argv.includes(name)) await bench();
