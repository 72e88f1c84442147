// Each game of short rules against a chart of the same game, written by hand.
import { rmSync } from "node:fs";
import { mediansOf, report, sideBySide, timed, WORK } from "./measure.mjs";

const CACHE = `${WORK}/short-cache`;

// Hoard is not solved here. Its turn has no bound, so how many positions are searched says nothing of how many are needed.
/** @type {readonly (readonly [game: string, bot: string, games: number, solved?: string])[]} */
const GAMES = [
  ["tightrope", "wary", 5000, "--players 2 --rounds 2"],
  ["hoard", "timid", 1000],
  ["farkle", "careful", 1500, "--players 2 --goal turn"],
  ["shut-the-box", "highest", 5000, "--players 2"],
];

/** @type {(line: string, plugin: string | undefined) => ReturnType<typeof timed>} */
function run(line, plugin) {
  rmSync(CACHE, { recursive: true, force: true });
  const words = [...line.split(" "), "--json", ...(plugin ? ["--plugin", plugin] : [])];
  return timed([process.execPath, "dist/cli/dicelog.js", ...words], { XDG_CACHE_HOME: CACHE });
}

export function benchShortRules() {
  for (const [game, bot, games, solved] of GAMES) {
    const short = ["tightrope", "hoard"].includes(game) ? `examples/${game}/${game}.mjs` : undefined;
    const byHand = `bench/baselines/charts/${game}/${game}.mjs`;
    const simulation = `simulate ${game} --players bot:${bot},bot:${bot} --seed bench --jobs 1 --games ${games}`;
    const rate = (/** @type {string | undefined} */ plugin) => () => games / run(simulation, plugin).seconds;
    report(
      `\`simulate ${game}\`, short rules to the chart`,
      sideBySide(3, rate(short), rate(byHand)),
      "games/s",
    );

    if (!solved) continue;
    const [ours, theirs] = [run(`solve ${game} ${solved}`, short), run(`solve ${game} ${solved}`, byHand)];
    const [own, other] = [JSON.parse(ours.stdout), JSON.parse(theirs.stdout)];
    if (!(Math.abs(own.value - other.value) < 0.01))
      throw new Error(`the values differ: ${own.value} and ${other.value}`);
    report(
      `\`solve ${game} ${solved}\`: positions`,
      mediansOf([{ ours: own.states, theirs: other.states }]),
      "positions",
    );
    report("The same: time", mediansOf([{ ours: ours.seconds, theirs: theirs.seconds }]), "s");
  }
}
