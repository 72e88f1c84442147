import { existsSync, mkdirSync } from "node:fs";
import { expect, it } from "vitest";
import { always, holding, python, withClass } from "./support/class.js";
import { desk } from "./support/cli.js";

const each = (names, text) => Object.fromEntries(names.map((name) => [name, text]));
const numbered = (prefix, count, ending = "") =>
  Array.from({ length: count }, (_, index) => `${prefix}${index}${ending}`);

it("ranks a class of 20 with five kinds of fault", () => {
  const place = withClass(desk(), {
    ...each(numbered("bold", 7, ".py"), holding(20)),
    ...each(numbered("timid", 6), always("pass")),
    ...each(numbered("roller", 2), always("roll")),
    // Everyone else imports the real module of this name.
    "random.py": "import sys\nfor line in sys.stdin: 1 / 0",
    "hangs.mjs": "setInterval(() => {}, 1000);",
    "chats.js": 'console.log("hello"); setInterval(() => {}, 1000);',
    cheats: always("win"),
    "no-interpreter": "#!/nowhere/python\n",
    "notes.txt": "",
  });
  const { status, stdout, stderr } = place.run(
    "tournament pig-one-die class --target 40 --games 8 --seed 1 --bot-timeout 3 --bot-startup 2 --json",
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining("Passed over class/notes.txt")]);
  const { standings, pairs, failures, games } = JSON.parse(stdout);
  const kinds = standings.map(({ name }) => name.replace(/\d/, ""));
  expect([kinds.slice(0, 15), games, pairs.length]).toEqual([
    [...Array(7).fill("bold"), ...Array(6).fill("timid"), "roller", "roller"],
    20 * 19 * 8,
    190,
  ]);
  const working = standings.slice(0, 15);
  expect(working.map(({ rank }) => rank)).toEqual([...Array(7).fill(1), ...Array(6).fill(8), 14, 14]);
  expect(working.flatMap(({ levelWithNext }, index) => (levelWithNext ? [] : index))).toEqual([6, 12, 14]);
  expect(standings.map(({ forfeits }) => Math.round(forfeits / 304))).toEqual([
    ...Array(15).fill(0),
    ...Array(5).fill(1),
  ]);
  expect([7, 13].map((place) => standings[place].mistakes.habit)).toEqual([
    "passing too soon",
    "rolling once too often",
  ]);
  expect(pairs.filter(({ endless }) => endless > 0)).toEqual([
    { players: ["roller0", "roller1"], games: 16, wins: [0, 0], draws: 16, endless: 16 },
  ]);
  expect(failures).toMatchObject([
    { names: ["chats"], message: expect.stringContaining('wrote "hello"') },
    { names: ["cheats"], message: expect.stringContaining("illegal") },
    { names: ["hangs"], message: expect.stringContaining("timed out") },
    { names: ["no-interpreter"], message: expect.stringContaining("cannot start") },
    { names: ["random"], stderr: expect.stringContaining("ZeroDivisionError") },
    { names: ["roller0", "roller1"], message: expect.stringContaining("is a draw") },
  ]);
  for (const { names, log } of failures)
    expect(place.json(["replay", log])).toMatchObject({
      finished: false,
      players: expect.arrayContaining(names.map((name) => expect.objectContaining({ name }))),
    });
});

it("plays the games that simulate does, and gives the same on any number of jobs, even for a bot that keeps state", () => {
  const moody = `asked = iter(range(10 ** 9))\n${python('1 / 0 if next(asked) == 150 else "pass" if points > 12 else "roll"')}`;
  const place = withClass(desk(), { "optimal.py": holding(25), "moody.py": moody });
  const line = "tournament pig class --players bot:optimal,bot:hold-at-20 --games 20 --seed 5";
  const results = place.json(`${line} --jobs 1`);
  expect(place.json(`${line} --jobs 4`)).toEqual(results);
  const byName = Object.fromEntries(results.standings.map((one) => [one.name, one]));
  expect([
    byName.moody.forfeits > 3,
    byName.moody.forfeits < 30,
    byName["bot:optimal"].mistakes.cost,
  ]).toEqual([true, true, 0]);
  const pair = results.pairs.find(
    ({ players }) => players.includes("bot:optimal") && players.includes("hold-at-20"),
  );
  const { players } = place.json(
    "simulate pig --players bot:optimal,bot:hold-at-20 --games 20 --seed 5 --rotate",
  );
  expect(pair.wins[pair.players.indexOf("bot:optimal")]).toBe(players[0].wins);
});

it("keeps names as text in a command and in CSV", () => {
  const place = withClass(desk(), {
    "=$(touch ran)": always("pass"),
    "a.py": holding(9),
    "a.sh": always("pass"),
  });
  const rows = place.run("tournament pig class --games 2 --seed 1 --csv").stdout.trim().split("\n");
  expect([
    rows.map((row) => row.split(",")[1]).sort(),
    ["ran", "class/ran"].some((name) => existsSync(place.path(name))),
  ]).toEqual([["'=$(touch ran)", "a.py", "a.sh", "name"], false]);
});

it.each([
  [0, "needs two bots"],
  [101, "the limit is 100"],
])("refuses a folder of %i bots", (count, message) => {
  expect(
    withClass(desk(), each(numbered("bot", count), always("pass"))).run("tournament pig class").stderr,
  ).toContain(message);
});

it("gives what there is on Ctrl-C, with no wait for a bot that hangs", async () => {
  const stalls = `asked = iter(range(10 ** 9))\n${python('open("stalled", "w") and sys.stdin.read() if next(asked) == 300 else "pass"')}`;
  const place = withClass(desk(), { "stalls.py": stalls });
  const { child, closed } = place.start(
    "tournament pig class --players bot:random --bot-timeout 3000 --json",
  );
  await expect.poll(() => existsSync(place.path("class/stalled")), { timeout: 60_000 }).toBe(true);
  child.kill("SIGINT");
  const { status, stdout } = await closed;
  const { interrupted, games, failures } = JSON.parse(stdout);
  expect([status, interrupted, games > 2, failures]).toEqual([130, true, true, []]);
});

it("plays a round robin of more than ten", () => {
  const players = numbered("bot:hold-at-1", 10).concat("bot:random", "bot:keep-pace").join();
  const { json, run } = desk();
  expect(json(`simulate pig --players ${players} --round-robin --games 2`).pairs).toHaveLength(66);
  expect(run(`simulate pig --players ${players}`).stderr).toContain("a game seats 1 to 10 players");
});

it("grades a class's scripts as CSV, and names the files that it passes over", () => {
  const place = desk();
  const script = (...expectations) => `game pig\nplayers Ann\nseed 1\n> n\n${expectations.join("\n")}\n`;
  for (const name of ["ann", "=bob"]) mkdirSync(place.path(name));
  place.write("ann/one.script", script("expect unfinished", "expect output Ann"));
  place.write("=bob/one.script", script("expect winners Ann"));
  place.write("=bob/two.script.txt", script());
  const { status, stdout, stderr } = place.run("run ann =bob --csv");
  expect([status, stderr]).toEqual([1, expect.stringContaining("Passed over =bob/two.script.txt")]);
  expect(stdout.split("\n")).toEqual([
    "folder,script,passed,expectations,failures,message",
    "ann,one.script,true,2,0,",
    expect.stringMatching(/^'=bob,one.script,false,1,1,./),
    "",
  ]);
});
