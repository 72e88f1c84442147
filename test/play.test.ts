import { existsSync, readdirSync } from "node:fs";
import { widthOf } from "@dicelog/runner";
import { describe, expect, it } from "vitest";
import { desk, savedForms } from "./support/cli.js";

const PIG_ANSWERS = "y\nn\n".repeat(200);

it("asks a name, seats the computer second, and records under the data home", () => {
  const { run, json, path } = desk();
  const { status, stdout, stderr } = run("play pig", `Mary Ann\n${PIG_ANSWERS.repeat(5)}`);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^Player's name\? Mary Ann\nMary Ann's turn.*wins with/s),
  ]);
  expect(stderr).toContain(readdirSync(path("data/dicelog"))[0]);
  expect(json("replay").players).toEqual([{ name: "Mary Ann" }, { name: "Computer", bot: "hold-at-20" }]);
});

it("asks again for a name that cannot be used", () => {
  const { stdout } = desk().run("play yacht --no-log", `Computer\n${"x".repeat(65)}\nA\x1b[2Jnn\nAnn\n`);
  expect(stdout.match(/name\?/g)).toHaveLength(4);
  expect(stdout).not.toContain("\x1b");
});

it.each(["", "Ann", "Ann\ny\n", "Ann\nquit\nn\n"])("stops cleanly when the input is %j", (input) => {
  const { status, stdout, stderr } = desk().run("play pig --dice 3,4,5,6,2,2 --no-log", input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/(unfinished: Ann 0, Computer 0|before the game began)\.\n$/);
});

it("exits at the end of a game though its input stays open", async () => {
  const { child, closed } = desk().start("play pig --players Ann --target 5 --dice 3,4 --no-log");
  child.stdin.write("n\n");
  expect(await closed).toMatchObject({ status: 0, stdout: expect.stringContaining("Ann wins") });
});

it("ends quietly under head", () => {
  const { stdout, stderr } = desk().shell(
    '(dicelog play pig --players bot:hold-at-900 --no-log; echo "status $?" >&2) | head -1',
  );
  expect([stdout.split("\n").length, stderr]).toEqual([2, "status 0\n"]);
});

it.each(Object.entries(savedForms))("reads input and a dice file with %s", (_, save) => {
  const { run, write, json } = desk();
  write("dice", save("3 4\n5,6\n"));
  run("play pig --dice @dice", save("Zoë\nY\n pass \n"));
  expect(json("replay")).toMatchObject({ scores: [18, 0], players: [{ name: "Zoë" }, {}] });
});

it("names the cause for a dice file in UTF-16 with no byte-order mark", () => {
  const { run, write } = desk();
  write("dice", Buffer.from("3 4\n", "utf16le"));
  expect(run("play pig --players Ann --dice @dice").stderr).toContain("no byte-order mark");
});

it("refuses a line past the limit, and goes on", () => {
  const { stdout } = desk().run("play pig --players Ann --dice 3,4 --no-log", `${"y ".repeat(40_000)}\nn\n`);
  expect(stdout).toMatch(/limit of 64 KiB.*Ann 7/s);
});

it("never overwrites a file", () => {
  const { run, write, read } = desk();
  write("mine", "precious");
  expect(run("play pig --log mine", "Ann\n")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("already exists"),
  });
  expect(read("mine")).toBe("precious");
});

it.each([
  ["pig", PIG_ANSWERS],
  ["yahtzee", "roll\nones\ntwos\nroll\nroll\nchance\n"],
])("replays %s as it was printed", (game, input) => {
  const { run } = desk();
  const live = run(`play ${game} --players Ann,bot:random --seed 5`, input).stdout;
  const replayed = run("replay").stdout;
  const untilInputEnded = (text) => text.replace(/(.*\? \n)?.*unfinished.*\n$/, "");
  expect(untilInputEnded(replayed)).toBe(untilInputEnded(live));
  expect(live.length).toBeGreaterThan(1000);
});

it("replays up to a seq, a step at a time, and any game of several", () => {
  const { run, json, read } = desk();
  run("play pig --players Ann --dice 3,4,5,5 --log a", "n n");
  run("play yahtzee-chance --seed 1 --log b");
  expect([2, 3, 6].map((seq) => json(`replay a --to ${seq}`).scores)).toEqual([[0], [7], [17]]);
  expect(run("replay a --step", "\nq\n").stdout).toMatch(/Roll: 3 \+ 4.*\n\[seq 2.*\n$/);
  expect(json("replay -", read("a") + read("b")).game).toBe("yahtzee-chance");
  expect(json("replay - --game 1", read("a") + read("b")).game).toBe("pig");
});

it("verifies every log, and names the place of each fault", () => {
  const { run, read, write } = desk();
  run("play yahtzee-chance --seed 1 --log good.jsonl");
  write("bad.jsonl", read("good.jsonl").replace('"total":', '"total":1'));
  const { status, stdout, stderr } = run("verify . missing --json");
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { ok: false, games: 1, events: 8 }]);
  expect(stderr).toMatch(
    /^bad.jsonl:4: this is not a game as dicelog records one: expected Scored.*found.*\nmissing: cannot read it/,
  );
});

it("scores a hand", () => {
  expect(desk().json("score yatzy 2,2 3 33")).toMatchObject({
    "one-pair": 6,
    "two-pairs": 10,
    "full-house": 13,
    yatzy: 0,
  });
});

it.each([1, 2, 3, 5, 10])("lines up the cards of %i players within 80 columns", (seats) => {
  const names = ["王小明王小明王小明", "Zoe\u0308", "Bartholomew-Maximilian", "🎲", ..."efghij"].slice(
    0,
    seats,
  );
  const { stdout } = desk().run(["play", "yatzy", "--players", names.join(), "--no-log"], "card");
  const widths = stdout
    .split("\n")
    .filter((line) => /^ {2}(ones|sixes|upper bonus) | {17}/.test(line))
    .map(widthOf);
  expect(new Set(widths).size).toBe(1);
  expect(widths[0]).toBeLessThanOrEqual(80);
});

describe("bad usage", () => {
  it.each([
    ["paly pig", "Did you mean play?"],
    ["play yahtze", "Did you mean yahtzee?"],
    ["play pig --target 0", "from 1 to 1000"],
    ["play pig --joker free", 'no option "joker"'],
    ["play pig --players Ann,Ann", "names must differ"],
    ["play pig --players Ann,", "cannot be empty"],
    ["play pig --players a,b,c,d,e,f,g,h,i,j,k", "1 to 10 players"],
    ["play pig --players bot:to-win", 'no bot "to-win"'],
    ["play yahtzee-chance --players bot:optimal", 'no bot "optimal"'],
    ["play pig --seed 1 --dice 1", "cannot be used with"],
    ["play pig --dice 3,7", '"7" is not a face'],
    ["play pig --log --coach", "--log needs a value, and --coach is a flag"],
    ["play pig --seed --no-log", "--seed needs a value"],
    ["play pig --plugin --coach", "--plugin needs"],
    ["play pig --log -", "name of a file"],
    ["score pig 1 2", "no scorecard"],
    ["score yahtzee 1 2 3", "five dice"],
    ["solve pig --players 1 --goal points", "can waste a turn"],
    ["solve farkle --effort lots", "--effort must be a number from 0.001"],
    ["advise yahtze", "Did you mean yahtzee?"],
    ["advise pig --bank 100", "already won"],
    ["advise pig --points 3", "impossible"],
    ["advise pig --hand 11111", "no --hand"],
    ["advise yahtzee --hand 11346 --filled twos=3", "impossible"],
    ["advise yahtzee --hand 11346 --rerolls 3", "from 0 to 2"],
    ["odds pig --players bot:random,bot:hold-at-20", "simulate"],
    ["odds yahtzee --players bot:greedy,bot:greedy", "simulate"],
    ["simulate pig --players Ann,bot:random", "only bots"],
    ["resume a --from 3", "--log"],
  ])("%s", (args, message) => {
    const { run, path } = desk();
    expect(run(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
    expect(existsSync(path("data"))).toBe(false);
  });
});
