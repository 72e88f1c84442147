import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { desk, root, savedForms } from "./support/cli.js";

const LOGS = `${root}/fixtures/logs/format-1`;

it("passes every fixture script, with nothing left unused", () => {
  const { status, stdout, stderr } = desk().run(["run", `${root}/fixtures`]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/\d\d passed, 0 failed/);
});

it("replays every stored log to its recorded outcome", async () => {
  const { json } = desk();
  const outcomes = readdirSync(LOGS).map((name) => {
    const { game, finished, winners, scores, events } = json(["replay", `${LOGS}/${name}`]);
    return `${name}: ${JSON.stringify({ game, finished, winners, scores, events })}\n`;
  });
  await expect(outcomes.join("")).toMatchFileSnapshot(`${root}/fixtures/logs/outcomes.txt`);
});

it.each([
  ["pig-classroom", "pig --players John,Computer=bot:hold-at-19", "y y n y y n y"],
  ["yahtzee-chance", "yahtzee-chance", ""],
  ["yahtzee-full-house", "yahtzee-full-house", ""],
])("plays the classroom's %s again, byte for byte", (name, args, input) => {
  const stored = readFileSync(`${LOGS}/${name}.jsonl`, "utf8");
  const { run, read } = desk();
  run(`play ${args} --log new.jsonl --dice ${stored.match(/(?<="dice":\[)[\d,]+/g).join()}`, input);
  expect(read("new.jsonl")).toBe(stored);
});

it.each(readdirSync(LOGS).filter((name) => name.includes("seeded")))(
  "plays %s again from its seed",
  (name) => {
    const stored = readFileSync(`${LOGS}/${name}`, "utf8");
    const { game, players } = JSON.parse(stored.split("\n")[0]);
    const { run, read } = desk();
    const seats = players.map(({ name, bot }) => `${name}=bot:${bot}`).join();
    run(["play", game, "--seed", "42", "--log", "new.jsonl", "--players", seats]);
    expect(read("new.jsonl")).toBe(stored);
  },
);

describe("a script", () => {
  const GAME = "game pig\nplayers Zoë, Bob\ndice 3 4  1 2\n> n\n";
  const running = (text) => {
    const { run, write } = desk();
    write("a.script", text);
    return run("run a.script");
  };

  it.each(Object.entries(savedForms))("runs with %s", (_, save) => {
    expect(running(save(`${GAME}expect output Zoë's turn\nexpect scores 7 0\n`))).toMatchObject({
      status: 0,
      stderr: "",
    });
  });

  it.each([
    ["expect scores 8 0", "expected scores 8 0, found scores 7 0"],
    ["expect winners Bob", "expected winners Bob, found an unfinished game"],
    ["expect Passed bank=8", "expected Passed bank=8, found Passed player=0 points=7 bank=7 at seq 3"],
    ["expect LostAll", "expected LostAll, found no LostAll"],
    ["expect output Bob wins", 'expected output "Bob wins"'],
    ["expect Passed bnak=7", 'Passed has no field "bnak"'],
    ["expect Pased", 'cannot expect "Pased". Did you mean Passed?'],
    ["dcie 1 2", 'unknown statement "dcie". Did you mean dice?'],
    ["dice 3 9", '"9" is not a face'],
    ["seed 4", "a script has a seed or dice, not both"],
    ["joker free", 'pig has no option "joker"'],
    ["game yacht", "game was already given on line 1"],
  ])("fails at the line that says %s", (line, message) => {
    expect(running(GAME + line)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`a.script:5: ${message}`),
    });
  });

  it("holds its expectations to their order", () => {
    expect(running(`${GAME}expect LostTurn\nexpect Passed`).stderr).toContain(
      "a.script:6: expected Passed after seq 6",
    );
    expect(running(`${GAME}expect output LOSE\nexpect output Passing`).stderr).toContain("a.script:6:");
  });

  it("fails if it expects a finished game to be unfinished", () => {
    expect(running("game yahtzee-chance\nseed 42\nexpect unfinished").stderr).toContain("found winners Amy");
  });

  it("warns in a folder too of a refused line that is not expected, and of having no expect", () => {
    const { run, write } = desk();
    write("a.script", GAME);
    write("b.script", `${GAME.replace("> n", "> nope\n> n")}expect unfinished`);
    write("c.script", `${GAME.replace("> n", "> nope\n> n")}expect output is not an answer`);
    expect(run("run .").stderr).toMatch(
      /^a.script: warning: .*no expect.*\nb.script:4: warning: this line was refused: "nope".*\n$/,
    );
  });

  it("warns of unused dice and input, and still passes", () => {
    const { status, stderr } = running(`${GAME}dice 6\n> y\nexpect unfinished`);
    expect([status, stderr.match(/:\d: warning/g)]).toEqual([0, [":5: warning", ":6: warning"]]);
  });
});
