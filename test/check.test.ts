import { assertLaws, checkGame, fc, formatScript, playthroughs } from "dicelog/testing";
import { expect, it } from "vitest";
import { desk } from "./support/cli.js";

const nobodyLosesAll = {
  name: "nobody loses all",
  check: ({ trace }) => expect(trace.events.map(({ type }) => type)).not.toContain("LostAll"),
};

it("gives the same report for the same seed, and names the seed", () => {
  const { json, run } = desk();
  const first = json("check big-pig yahtzee-chance --runs 5");
  expect(first).toMatchObject({
    ok: true,
    runs: 5,
    games: [{ game: "big-pig" }, { game: "yahtzee-chance" }],
  });
  expect(json(`check big-pig yahtzee-chance --runs 5 --seed ${first.seed}`)).toEqual(first);
  expect(run("check yahtzee-chance --runs 5 --seed -7").stdout).toMatch(
    /held +the winners hold the highest total.*Reached: .*0 broken\nTo repeat this run, give --seed -7 --runs 5/s,
  );
});

it.each([1, 2, 3])("shrinks a failure to a script that run accepts, with seed %i", async (seed) => {
  const { run, write } = desk();
  const [{ script }] = (await checkGame("pig", { laws: [nobodyLosesAll], seed })).laws;
  expect(script.match(/^(dice|>).*/gm)).toEqual(["dice 1 1"]);
  write("a.script", script);
  expect(run("run a.script")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("LOSE ALL POINTS"),
  });
});

it("rejects with the script, in any test runner", async () => {
  await expect(assertLaws("pig", { laws: [nobodyLosesAll], seed: 1 })).rejects.toThrow(
    /nobody loses all.*dice 1 1/s,
  );
});

it("lends its generator to other properties", () => {
  const property = fc.property(playthroughs("yacht", { seats: 2 }), ({ events }) =>
    events.every(({ points }) => points !== 50),
  );
  expect(formatScript(fc.check(property, { seed: 1 }).counterexample[0])).toMatch(
    /dice (.)( \1){4}\n> score yacht\n$/,
  );
});
