import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { desk } from "./support/cli.js";

function withOwnCache() {
  const place = desk();
  place.env.XDG_CACHE_HOME = place.path("cache");
  return {
    ...place,
    cached: () => readdirSync(place.path("cache/dicelog")).map((name) => place.path(`cache/dicelog/${name}`)),
  };
}

it("solves once for each set of rules", () => {
  const { json, cached } = withOwnCache();
  const cold = json("solve pig --target 20");
  const { ino } = statSync(cached()[0]);
  expect(json("solve pig --target 20")).toEqual(cold);
  expect(statSync(cached()[0]).ino).toBe(ino);
  expect(json("solve pig --target 21").value).not.toBe(cold.value);
  expect(cached()).toHaveLength(2);
});

it.each([
  ["a changed bit", (bytes) => bytes.with(38, bytes[38] ^ 1)],
  ["a cut", (bytes) => bytes.subarray(0, 101)],
  ["nothing in it", () => ""],
])("rebuilds a cached table with %s", (_, damage) => {
  const { json, cached } = withOwnCache();
  const sound = json("solve pig --target 20");
  const bytes = readFileSync(cached()[0]);
  writeFileSync(cached()[0], damage(bytes));
  expect(json("solve pig --target 20")).toEqual(sound);
  expect(readFileSync(cached()[0])).toEqual(bytes);
});

it("solves without a cache that it can write", () => {
  const { run, write } = withOwnCache();
  write("cache", "");
  expect(run("solve yacht")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("166.9551"),
    stderr: expect.stringContaining("warning"),
  });
});

it("solves nothing for a game that needs no solver", () => {
  const { run, cwd } = withOwnCache();
  expect(run("play yahtzee --players bot:greedy --no-log").status).toBe(0);
  expect(readdirSync(cwd)).toEqual([]);
});

it("advises alike on flags and on a log of the same position", () => {
  const { run, json } = desk();
  run("play yahtzee --players Ann --dice 1,1,1,2,3,6,4,1,3,1,2,2,2,2,2 --log a", "ones\nroll\n");
  const advice = json("advise yahtzee --hand 1,1,3,4,6 --filled ones=3");
  expect(json("advise a --to 5")).toEqual(advice);
  expect(advice.moves).toHaveLength(12 + 23);
  expect(advice.moves).toEqual(advice.moves.toSorted((a, b) => b.value - a.value));
  expect(json("advise a").moves[0].move).toBe("score yahtzee");
});

it("values a last box exactly", () => {
  const filled = "ones=0,twos=0,threes=0,fours=0,fives=0,sixes=0,4k=0,fh=0,ls=0,bs=0,choice=10";
  const { moves } = desk().json(`advise yacht --hand 66661 --rerolls 1 --filled ${filled}`);
  expect(moves[0]).toEqual({ move: "keep 6 6 6 6", value: expect.closeTo(10 + 50 / 6, 10) });
});

it("hints, and coaches only a move that cost something", () => {
  const { stdout } = desk().run("play pig --players Ann,Bob --dice 2,2,2,3 --coach --no-log", "hint\ny\nn\n");
  expect(stdout).toMatch(/hint\n {2}Rolling is better than banking.*\n.*\n {2}roll +[\d.]+% +best\n {2}bank/);
  expect(stdout.match(/.*\n.*Coach.*/g)).toEqual([
    expect.stringMatching(/\? n\n {2}Coach: Rolling was better: about [\d.]+% more chance to win/),
  ]);
});

it("reviews an unfinished game without what was undone", () => {
  const { run, json } = desk();
  run("play pig --players Ann,Bob --dice manual", "2 2\nn\nundo\ny\n2 3\nn\n");
  const { players, decisions } = json("review");
  expect(decisions).toMatchObject([
    { seq: 6, move: "roll", cost: 0 },
    { seq: 7, player: 0, move: "pass", best: "roll" },
  ]);
  expect(players[0].cost).toBe(decisions[1].cost);
  expect(run("review").stdout).toMatch(
    /\nWorst mistakes\n {2}Ann, in round 1, with 9 points in hand.*\n.*Chose bank. Rolling was better/,
  );
});

it.each(["pig", "big-pig", "yahtzee", "yatzy"])("finds no cost in optimal %s", (game) => {
  const { run, json } = desk();
  run(`play ${game} --players bot:optimal,bot:random --seed 3`);
  const [optimal, random] = json("review").players;
  expect([optimal.cost, random.cost > 0]).toEqual([0, true]);
});

it.runIf(process.platform === "linux").each(["solve yacht", "play yacht --players bot:greedy --no-log"])(
  "fails clearly where WebAssembly cannot start: %s",
  (line) => {
    // Newer versions of Node do without the address space, and so succeed.
    const { status, stderr } = withOwnCache().shell(`ulimit -v 4000000; dicelog ${line}`);
    expect(`${status} ${stderr}`).toMatch(/^(2 dicelog: planning a turn needs WebAssembly.*\n|0 )$/);
  },
);
