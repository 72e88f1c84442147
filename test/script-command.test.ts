import { readdirSync, readFileSync } from "node:fs";
import { builtInGames } from "@dicelog/api";
import { parseScript } from "@dicelog/runner";
import { expect, it } from "vitest";
import { desk, root } from "./support/cli.js";

const LOGS = `${root}/fixtures/logs/format-1`;

/** Checks that the log's script passes, with no warning, and gives it. */
function scriptFor({ run, write }, log) {
  const { stdout } = run(["script", log]);
  write("a.script", stdout);
  expect(run("run a.script"), stdout).toMatchObject({ status: 0, stderr: "" });
  return stdout;
}

it.each(readdirSync(LOGS))("pins every event of %s", (name) => {
  const events = readFileSync(`${LOGS}/${name}`, "utf8").trim().split("\n").length;
  expect(scriptFor(desk(), `${LOGS}/${name}`).match(/^expect \w+ seq=/gm)).toHaveLength(events - 1);
});

it("fails once a die is changed", () => {
  const place = desk();
  place.write("a.script", scriptFor(place, `${LOGS}/pig-classroom.jsonl`).replace(/^dice \d/m, "dice 1"));
  expect(place.run("run a.script").status).toBe(1);
});

it("keeps a seed and a bot that did as they would, and types any other", () => {
  const place = desk();
  place.run("play pig --players A=bot:hold-at-20,B=bot:random --seed 1 --log a");
  expect(scriptFor(place, "a")).toContain("players A=bot:hold-at-20, B=bot:random\nseed 1\n");
  place.write("b", place.read("a").replace("hold-at-20", "hold-at-3"));
  expect(scriptFor(place, "b")).toContain("players A, B=bot:random\nseed 1\n");
  place.write("c", place.read("a").split("\n").slice(0, 9).join("\n"));
  expect(scriptFor(place, "c")).toMatch(/^dice .*^expect unfinished/ms);
});

it("goes back as far as each Undone does", () => {
  const place = desk();
  place.run("play pig --players Ann,bot:hold-at-20 --dice manual --log a", "3 4\nn\n6 6\n2 2\n");
  place.write("a", `${place.read("a")}{"seq":7,"type":"Undone","to":2}\n`);
  expect(scriptFor(place, "a")).toContain("> undo to 2\n");
});

it.each([
  [["Smith, J"], ""],
  [["bot:random", ' "Q" # x ', "a=bot:b", "O'Brien; Jr", "back\\slash"], ' a "#"\n\ufffd\ud800\u2028 '],
])("writes the names %j and any seed", (names, seed) => {
  const players = names.map((name) => ({ name }));
  const header = {
    seq: 0,
    type: "GameStarted",
    format: 1,
    game: "pig",
    options: { target: 1 },
    players,
    dice: { source: "seed", seed },
  };
  const place = desk();
  place.write("a", JSON.stringify(header));
  place.run("resume a", "n\n");
  const script = parseScript(scriptFor(place, "a"), builtInGames);
  expect([script.players, script.origin]).toEqual([players, header.dice]);
});

it.each([
  ["seed 42  # the lesson seed", "42"],
  ["seed '42'", "42"],
  ["seed “42” # curly", "42"],
  ["seed a#b", "a#b"],
  ['seed "a # b\\u0021"', "a # b!"],
  ['seed "C:\\dir"', "C:\\dir"],
])("reads %s", (line, seed) => {
  expect(parseScript(`game pig # two dice\n${line}`, builtInGames).origin.seed).toBe(seed);
});

it.each(['"bot:random", "Ann"', '"bot:random,Ann"', "bot:random; Ann", "'bot:random', Ann # last"])(
  "reads players %s",
  (list) => {
    expect(parseScript(`game pig\nseed 1\nplayers ${list}`, builtInGames).players).toEqual([
      { name: "random", bot: "random" },
      { name: "Ann" },
    ]);
  },
);

it("refuses a statement that is not UTF-8, but not such a comment", () => {
  const { run, write } = desk();
  write("a.script", Buffer.from("# café\ngame pig\nseed café\n", "latin1"));
  expect(run("run a.script")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("a.script:3: this line is not valid UTF-8"),
  });
});
