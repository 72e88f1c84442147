import { variantOf } from "dicelog";
import { expect, it } from "vitest";
import { desk } from "./support/cli.js";

it("dates a game by its label, or else by its file's name, whenever it was copied", () => {
  const { run, read, write, json } = desk();
  run("play yahtzee-chance --log log");
  const label = JSON.stringify({ type: "GameLabel", id: "a", played: "2021-05-05T10:00:00Z" });
  write("2022-01-02-030405-yahtzee-chance-abc123.jsonl", read("log"));
  write("export.jsonl", `${label}\n${read("log")}`);
  write("2020-01-02-yahtzee-chance-abc123 (1).jsonl", read("log"));
  expect(json("history .").games.map(({ played }) => played)).toEqual([
    "2022-01-02T03:04:05.000Z",
    "2021-05-05T10:00:00.000Z",
    "2020-01-02T12:00:00.000Z",
  ]);
});

it("does not seat two people whom a record would take for one, but opens a script that did", () => {
  const { run, write } = desk();
  expect(run("play pig --players Ann,ann")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("count as one player"),
  });
  write("a.script", "game pig\nplayers Ann, ann\ndice 3 4\nexpect unfinished");
  expect(run("run a.script").status).toBe(0);
});

it.each(["pig", "yacht"])("gives a house rule of %s its base's rules, and then its own", (base) => {
  const plain = variantOf(base, { name: "plain" }).rules;
  const first = variantOf(base, { name: "first", rules: "Sing.\n\nLoudly." });
  expect(plain.length).toBeGreaterThan(1);
  expect(variantOf(first, { name: "second", summary: "Dance." }).rules).toEqual([
    ...plain,
    "House rule: Sing.",
    "Loudly.",
    "House rule: Dance.",
  ]);
});

it("says which of two games is fairer and which is shorter", () => {
  const { stdout } = desk().run("study pig --vary target=10,40 --games 300 --seed 1");
  expect(stdout.replace(/\s+/g, " ")).toContain("Of these, target 40 is fairer, and target 10 is shorter.");
});

it("has an easy bot that is between random play and the computer", () => {
  const { players } = desk().json(
    "simulate yacht --players bot:random,bot:casual,bot:greedy --games 100 --seed 1",
  );
  const [random, casual, greedy] = players.map(({ meanScore }) => meanScore);
  expect([casual > random + 30, casual < greedy - 15]).toEqual([true, true]);
});

it("counts best moves in figures in a review's table, and in words above it", () => {
  const { run } = desk();
  run("play pig --players Ann,Bob --target 5 --dice 3,4 --log a", "n\n");
  expect(run("review a --all").stdout).toMatch(/Best moves\n +Ann .* 1 of 1\n +Bob .* 0 of 0\n/);
  expect(run("review a").stdout.replace(/\s+/g, " ")).toContain("(1 of 1 move was best)");
});
