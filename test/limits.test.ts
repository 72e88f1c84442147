import { builtInGames } from "@dicelog/api";
import { playBatch, seatPlan } from "@dicelog/arena";
import { parseRecording } from "@dicelog/engine";
import { attempt, attemptAsync } from "@dicelog/engine/basics";
import { readText } from "@dicelog/node";
import { parseScript, runScript } from "@dicelog/runner";
import { expect, it, vi } from "vitest";
import { desk } from "./support/cli.js";

// The real limits take a million events, or hundreds of megabytes, to reach.
vi.mock("../packages/engine/src/basics/limits.js", async (original) => ({
  ...(await original()),
  MAX_EVENTS: 2000,
  MAX_STATEMENTS: 100,
  MAX_TEXT_FILE_BYTES: 1024 * 1024,
}));

const pig = builtInGames.find(({ name }) => name === "pig");

it("reads a file at its limit, and refuses one byte more, or a device with no end", async () => {
  const { write, path } = desk();
  write("full", Buffer.alloc(1024 * 1024, "2,3\n"));
  write("over", Buffer.alloc(1024 * 1024 + 1, "2,3\n"));
  expect(await readText(path("full"))).toHaveLength(1024 * 1024);
  for (const file of [path("over"), "/dev/zero"])
    expect((await attemptAsync(() => readText(file))).left.message).toContain("limit of 1 MiB");
});

it("refuses a script of too many statements, at the first past the limit", () => {
  const parsed = (answers) =>
    attempt(() => parseScript(`game pig\nseed 1\n${"> y\n".repeat(answers)}`, [pig]));
  expect([parsed(98)._tag, parsed(99).left]).toMatchObject([
    "Right",
    { line: 101, message: expect.stringContaining("100 statements") },
  ]);
});

it("names the limit of events for an endless script", async () => {
  const script = parseScript("game pig\nplayers bot:hold-at-99999\nseed 1\nexpect Passed\n", [pig]);
  const run = await attemptAsync(() => runScript(script, {}));
  expect((run.left ?? run.right.failures[0]).message).toContain("limit of 2,000 events");
});

it.each([true, false])(
  "stops a simulated game at the limit of events, with a sound log (logged: %s)",
  async (logged) => {
    const players = [{ name: "A", bot: "hold-at-9999" }];
    const plan = { game: "pig", options: { target: 100 }, players, seed: "1", logged };
    const { problem, log } = await playBatch(pig, plan, await seatPlan(pig, plan, { solving: {} }), {
      first: 0,
      count: 1,
    });
    expect(problem.message).toContain("limit of 2,000 events");
    if (logged) expect(parseRecording(Buffer.concat(log), [pig]).events).toBeGreaterThan(1990);
  },
);

it.each(["[", "[],", "{", '"', "x"])("refuses a log that is an endless run of %s", (text) => {
  const { status, stderr } = desk().shell(`yes '${text}' | tr -d '\\n' | dicelog verify -`);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^[^\n]*(line 1|:1)\b/)]);
});
