import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { desk, has, root } from "./support/cli.js";

const EXAMPLE = `mine=node "${root}/examples/bots/hold.mjs"`;
const args = (line, bot) => [...line.split(" "), "--bot", bot];

/** A killed process that nobody has collected yet counts as gone. */
const isRunning = (pid) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid.trim()], { encoding: "utf8" }).stdout.trim());

it.for([
  ["JavaScript", EXAMPLE],
  ["Python", `mine=python3 "${root}/examples/bots/hold.py"`],
])("has a %s example that plays as hold-at-20-or-goal does", ([language, bot], { skip }) => {
  skip(language === "Python" && !has("python3"));
  const { json } = desk();
  const line = (name) => `simulate pig --players A=bot:${name},bot:random --games 40 --seed 1 --jobs 2`;
  expect(json(args(line("mine"), bot))).toEqual(json(line("hold-at-20-or-goal")));
});

it("is told the position and the legal moves, and never the seed", () => {
  const { run, read } = desk();
  run(args("play yacht --players bot:spy --seed top-secret --no-log", "spy=head -1 > heard"));
  const turn = JSON.parse(read("heard"));
  expect(turn).toMatchObject({
    game: "yacht",
    seat: 0,
    position: { rerolls: 2, cards: [{ boxes: { ones: null }, total: 0 }] },
  });
  expect(turn.moves).toEqual(expect.arrayContaining(["score choice", "roll"]));
  expect(read("heard")).not.toContain("secret");
});

it.runIf(has("ps")).each([
  ["exits", "exit 3", "exited with status 3"],
  ["cannot be found", "no-such-program", "exited with status 127"],
  ["babbles", "echo hello; wait", 'wrote "hello"'],
  ["floods", "cat /dev/zero", "flooded"],
  ["floods with blank lines", "yes ''", "flooded"],
  ["answers unasked", `yes '{"move":"roll"}'`, "(without being asked|flooded)"],
  ["plays illegally", `read turn; echo '{"move":"fold"}'; wait`, 'played "fold", which is illegal'],
  ["takes too long", "wait", "timed out"],
])("stops the run when it %s", async (_, behaviour, message) => {
  const { run, json, read } = desk();
  const patience = message === "timed out" ? "--bot-startup 1 --bot-timeout 1" : "--bot-timeout 60";
  const bot = `rogue=sleep 600 & echo $! > child; ${behaviour}`;
  const { status, stderr } = run(args(`play pig --players bot:rogue --seed 42 --log a ${patience}`, bot));
  expect([status, stderr]).toEqual([1, expect.stringMatching(`bot "rogue" .*${message}`)]);
  expect(json("verify a")).toMatchObject({ ok: true, events: 3 });
  await expect.poll(() => isRunning(read("child")), { timeout: 30_000 }).toBe(false);
});

it.runIf(has("ps")).each([
  ["SIGINT", 130],
  ["SIGQUIT", 131],
])("is not left behind by %s", async (signal, status) => {
  const { start, read } = desk();
  const { child, closed } = start(
    args("play pig --players Ann,bot:idle --seed 42 --no-log", "idle=echo $$ > pid; exec sleep 600"),
  );
  await expect.poll(() => isRunning(read("pid")), { timeout: 30_000 }).toBe(true);
  child.kill(signal);
  expect((await closed).status).toBe(status);
  await expect.poll(() => isRunning(read("pid")), { timeout: 30_000 }).toBe(false);
});

it("comes ahead of a built-in bot, and must be given again to resume", () => {
  const { run, json } = desk();
  const bot = EXAMPLE.replace("mine", "random");
  run(args("play pig --players Ann,bot:random --seed 42", bot));
  expect(json("replay").players[1]).toEqual({ name: "random", bot: "random", external: true });
  expect(run("resume")).toMatchObject({ status: 2, stderr: expect.stringContaining("--bot random=COMMAND") });
  run(args("resume", bot), "n\n".repeat(200));
  expect(json("replay").finished).toBe(true);
});
