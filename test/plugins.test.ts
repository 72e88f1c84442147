import { cpSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { desk, root } from "./support/cli.js";
import { designersDesk, plugin } from "./support/plugins.js";

const FARKLE = `${root}/bench/baselines/charts/farkle/farkle.mjs`;

/** The folder has no dicelog of its own, as after a global install. */
function withFarkle() {
  const place = desk();
  cpSync(`${root}/bench/baselines/charts/farkle`, place.path("farkle"), { recursive: true });
  const plugged = (line) => `${line} --plugin farkle/farkle.mjs`;
  return {
    ...place,
    run: (line, input) => place.run(plugged(line), input),
    json: (line) => place.json(plugged(line)),
    bare: place.run,
  };
}

it("gives a plugin's game every command", () => {
  const { run, json, write, read } = withFarkle();
  const { stdout, stderr } = run(
    "play farkle --players Ann --target 1500 --min-bank 1500 --dice manual",
    "111555\nkeep 111\nbank\nundo\n",
  );
  expect(stdout).toMatch(/throws 6 dice.*bank is not legal now.*Undone/s);
  expect(stderr).toMatch(/resume \S+ --plugin farkle\/farkle.mjs/);
  expect(run("resume", "keep 555111\nbank\n").stdout).toContain("Ann wins with 1,500 points");
  expect(json("replay")).toMatchObject({ finished: true, scores: [1500] });
  expect(json("verify data").ok).toBe(true);
  expect(json("history").players).toMatchObject([{ name: "Ann", game: "farkle", best: 1500 }]);
  write("a.script", run("script").stdout);
  expect(json("run a.script farkle/fixtures")).toMatchObject({ passed: 4, failed: 0 });
  expect([run("report --out a.html").status, read("a.html")]).toEqual([
    0,
    expect.stringContaining("Ann wins"),
  ]);
  expect(json("check farkle --runs 6 --seed 1").games[0].laws).toContainEqual({
    law: "a score never falls",
    held: true,
  });
  const simulation = (jobs) =>
    json(`simulate farkle --players bot:careful,bot:random --games 8 --seed 1 --jobs ${jobs}`);
  expect(simulation(2)).toEqual(simulation(1));
});

it("says that a game is interpreted, whose each flag is, and how to load an unknown game", () => {
  const { run, bare, path } = withFarkle();
  expect(run("simulate farkle --players bot:careful --games 1").stderr).toBe("");
  const slow = designersDesk();
  slow.edit("farkle/machine.mjs", 'roll: "rolling"', '"roll.*": "rolling"');
  expect(slow.run(`games ${plugin("farkle")}`).stdout.replace(/\s+/g, " ")).toMatch(
    /interpreter.*because farkle.turn.deciding uses wildcard/,
  );
  expect(run("play --help").stdout.replace(/\s+/g, " ")).toMatch(
    /big-pig, the bank that wins.*in farkle, the score that/,
  );
  expect(run("play farkle --dice manual --log a", "Ann\n1\n").stdout).toContain("as in 3 4 6 1 3 2.");
  slow.run(`play hoard --players bot:timid,bot:timid --log ${path("b")} ${plugin("hoard")}`);
  for (const line of ["play hoard", "verify b", `run ${root}/examples/hoard/fixtures`])
    expect(bare(line).stderr).toContain("--plugin FILE");
});

it("takes a list of games, one of which logs no moves of its own", () => {
  const { run, write } = desk();
  const imports = [FARKLE, `${root}/test/support/high-die.mjs`].map((path) => pathToFileURL(path));
  write(
    "both.mjs",
    `import farkle from "${imports[0]}"; import { highDie } from "${imports[1]}"; export default [farkle, highDie];`,
  );
  expect(run("play high-die --plugin both.mjs --players Ann --dice 2,6", "again\n").stdout).toContain(
    "Ann wins with 6 points",
  );
  expect(run("check high-die --plugin both.mjs --runs 20 --seed 1").status).toBe(0);
});

it("saves a broken invariant as a small script, with status 1", () => {
  const { run, write, read } = withFarkle();
  write(
    "farkle/farkle.mjs",
    read("farkle/farkle.mjs").replace(
      "invariants: {",
      '$& "nobody farkles": ({ events }) => events.every(({ type }) => type !== "Farkled"),',
    ),
  );
  const { status, stdout } = run("check farkle --runs 6 --seed 1 --out found --json");
  const broken = JSON.parse(stdout).games[0].laws.filter(({ held }) => !held);
  expect([status, broken]).toMatchObject([
    1,
    [{ law: "nobody farkles", script: expect.stringMatching(/^found.farkle-nobody/) }],
  ]);
  expect(run(`run ${broken[0].script}`).stdout).toContain("Farkle!");
});

it.each([
  [undefined, "bad.mjs: cannot load the plugin: no such file"],
  ["export const game = 1;", "bad.mjs: its default export must be a game"],
  ["export default { name: 'x' };", "bad.mjs: a game must be made with defineGame"],
  ["\nnull.x;", "bad.mjs:2: TypeError"],
  ["export default {", "bad.mjs: SyntaxError"],
  [
    'import { defineGame } from "dicelog";\ndefineGame({ name: "x" });',
    "bad.mjs:2: TypeError: defineGame: machine must",
  ],
  [`import f from "${pathToFileURL(FARKLE)}"; export default [f, f];`, 'already a game called "farkle"'],
  [
    `import f from "${pathToFileURL(FARKLE)}";\nexport default { ...f, standing: () => null.x };`,
    "bad.mjs:2: TypeError",
  ],
])("refuses a bad plugin without a stack trace (%#)", (source, message) => {
  const { run, write } = desk();
  if (source) write("bad.mjs", source);
  const { status, stderr } = run("play farkle --players Ann --no-log --plugin bad.mjs");
  expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(message)]]);
});
