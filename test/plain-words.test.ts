import { amountOf, describeMistake } from "@dicelog/coach";
import { pigGames } from "@dicelog/pig";
import { expect, it } from "vitest";
import { desk } from "./support/cli.js";

it.each([
  ["win-chance", 0.347, "about 35%"],
  ["win-chance", 0.019, "about 1.9%"],
  ["win-chance", 0.0031, "about 0.3%"],
  ["win-chance", 0.00001, "under 0.1%"],
  ["points", 3.76, "about 4 points"],
  ["points", 0.26, "about 0.3 points"],
  ["points", 0.001, "under 0.1 points"],
])("says %s of %f as %s", (unit, size, words) => {
  expect(amountOf({ unit }, size)).toBe(words);
});

it("uses the words of the buttons, and quotes a move that may be no verb", () => {
  const say = (best, measure) =>
    describeMistake(pigGames[0], { unit: "points", ...measure }, { best, cost: 2 });
  expect([say("pass", { horizon: "turn" }), say("left", { lowestWins: true })]).toEqual([
    "Banking was better: about 2 more points this turn.",
    'The move "left" was better: about 2 fewer points.',
  ]);
});

const FILLED = "--filled 1s=3,2s=6,3s=9,4s=12,5s=10,6s=6,3k=0,4k=0,fh=0,ss=0,ls=0";

it("advises by points once a game is lost, and tells a 0 from a box that is made", () => {
  const { run, json } = desk();
  const position = `advise yahtzee --hand 12346 --rerolls 1 --goal win ${FILLED},chance=9 --rival 300`;
  const text = run(`${position} --why`).stdout.replace(/\s+/g, " ");
  expect(text).toMatch(
    /The game is lost, so this goes by points\. \w+ing.* is (better than|just as good as).*ends with a 0 in yahtzee \(/,
  );
  expect(json(position).unit).toBe("win-chance");
});

it("throws the dice that are named, and answers keep all with what fits", () => {
  const { run, events } = desk();
  const { stdout } = run(
    "play yahtzee --players Ann --dice 2,2,3,5,6,1,1,1,4 --log a",
    "keep all\nroll 4\nroll 2 3 6\nreroll 1\n",
  );
  expect(stdout).toMatch(
    /To keep all five, score them: type a box's name\.\n.*cannot roll 4; the dice are 2 2 3 5 6/s,
  );
  expect(events("a").flatMap(({ kept }) => (kept ? [kept] : []))).toEqual([[], [2, 5], [1, 1, 2, 5]]);
});

it("runs a script with seed = 42, and warns of it", () => {
  const { run, write } = desk();
  write("a.script", "game yahtzee-chance\nseed = 42\nexpect GameEnded\n");
  expect(run("run a.script")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/a.script:2: .*= is taken as part of the seed.*write seed 42/),
  });
});

it("nudges at the first hint in practice, and counts no miss for it", () => {
  const { run } = desk();
  run("play pig --players Ann,Bob --dice 2,2 --log a", "bank\n");
  const { stdout } = run("practise a", "hint\ny\n");
  expect(stdout.split("hint again")[0]).not.toMatch(/Best|Rolling/);
  expect(stdout).toMatch(/hint again.*1 of 1, 1 at the first try/s);
});
