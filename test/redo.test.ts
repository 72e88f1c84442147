import { expect, it } from "vitest";
import { desk } from "./support/cli.js";
import { examplesDesk, plugin } from "./support/plugins.js";

function scoresAfter(game, entries) {
  const { run, json } = desk();
  const { stdout } = run(`play ${game} --dice manual`, entries.replaceAll(", ", "\n"));
  return { stdout, run, json, scores: json("replay").scores };
}

it("redoes faces as they read, when the dice have become others", () => {
  const { run, json } = examplesDesk();
  const entries = `green, green, amber, gold gold step, undo, undo, green, redo all, flee`.replaceAll(
    ", ",
    "\n",
  );
  run(`play hoard --players Ann,Bob --dice manual ${plugin("hoard")}`, entries);
  expect(json(`replay ${plugin("hoard")}`).scores).toEqual([2, 0]);
});

const TWO = "yahtzee --players Ann,Bob";
const THRICE = "undo, undo, undo";

it.each([
  ["corrects an earlier box", TWO, `12345, chance, 22233, fh, ${THRICE}, ls, redo all`, [40, 25]],
  ["enters one at a time", TWO, `12345, chance, 22233, fh, ${THRICE}, redo, redo`, [15, 0]],
  ["brings back a keep with its dice", TWO, "12346, hold 1 2 3 4, 5, undo, redo, ls", [40, 0]],
  [
    "replaces a throw, and keeps the box",
    TWO,
    `12345, chance, 22233, fh, ${THRICE}, undo, 66665, redo all`,
    [29, 25],
  ],
  [
    "drops the rest of a turn that now ends sooner",
    TWO,
    `12345, roll, 11122, ones, 22233, fh, ${THRICE}, undo, ls, redo all`,
    [40, 25],
  ],
  [
    "keeps the later turns when one now runs longer",
    TWO,
    `12346, chance, 22233, fh, ${THRICE}, keep 1234, 5, ls, redo all`,
    [40, 25],
  ],
  [
    "lets a bot move again",
    "pig --players Ann,bot:hold-at-5",
    `34, n, 66, 23, n, ${THRICE}, undo, undo, 55, redo all`,
    [15, 12],
  ],
])("%s", (_, game, entries, scores) => {
  expect(scoresAfter(game, entries).scores).toEqual(scores);
});

it("stops where an entry is no longer legal, says why, and goes on once it is replaced", () => {
  const { stdout, scores } = scoresAfter(
    "yahtzee --players Ann",
    `12345, chance, 23456, ls, 66666, sixes, ${THRICE}, undo, undo, ls, redo all, ss, redo all, redo`,
  );
  expect([scores, stdout]).toEqual([
    [100],
    expect.stringMatching(/Redo stops here: large-straight is already filled.*nothing to redo/s),
  ]);
});

it("outlasts a resume", () => {
  const { run, json } = scoresAfter(TWO, `12345, chance, 22233, fh, ${THRICE}`);
  run("resume", "ls\nredo all\n");
  expect(json("replay").scores).toEqual([40, 25]);
});
