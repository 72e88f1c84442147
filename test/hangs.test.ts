import { closeSync, constants, existsSync, openSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { desk, root } from "./support/cli.js";

const ENDLESS = "game pig\nplayers bot:hold-at-99999\nseed 1\nexpect output x\nexpect Passed\n";

it("takes Ctrl-C during an endless script", async () => {
  const { start, write } = desk();
  write("a.script", "game yahtzee-chance\nseed 1\nexpect GameEnded");
  write("b.script", ENDLESS);
  const { child, waitFor, closed } = start("run .");
  await waitFor("passed");
  child.kill("SIGINT");
  expect(await closed).toMatchObject({ status: 130, stderr: "" });
});

it.each(["verify pipe", "run pipe", "play pig --dice @pipe"])(
  "takes a signal while %s waits",
  async (line) => {
    const { start, shell, path } = desk();
    shell("mkfifo pipe");
    const { child, closed } = start(line);
    // This opens only once the command is reading.
    const writer = await vi.waitFor(
      () => openSync(path("pipe"), constants.O_WRONLY | constants.O_NONBLOCK),
      60_000,
    );
    child.kill("SIGTERM");
    expect((await closed).status).toBe(143);
    closeSync(writer);
  },
);

it("reads a pipe whose writer comes late, and writes a page into one", () => {
  const { shell } = desk();
  const log = `${root}/fixtures/logs/format-1/yahtzee-chance.jsonl`;
  expect(
    shell(
      `mkfifo in out; (sleep 1; cat "${log}" > in; sleep 1; head -1 out) & dicelog report in --out out; wait`,
    ).stdout,
  ).toBe("<!doctype html>\n");
});

it("says so when there are too few descriptors for its bots", () => {
  const { status, stderr } = desk().shell(
    "ulimit -n 40; dicelog simulate pig --players bot:x --bot x=cat --jobs 20",
  );
  expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining('bot "x"')]]);
});

it("does not count the time that it is suspended against a bot", async () => {
  const { start, path, write } = desk();
  const bot = `slow=read turn; : > asked; until [ -e go ]; do sleep 0.05; done; echo '{"move":"pass"}'; read turn`;
  const { child, closed } = start([
    ..."play pig --players bot:slow --dice 3,4 --no-log --bot-timeout 2 --bot".split(" "),
    bot,
  ]);
  await expect.poll(() => existsSync(path("asked")), { timeout: 60_000 }).toBe(true);
  child.kill("SIGSTOP");
  write("go", "");
  await sleep(2500);
  child.kill("SIGCONT");
  expect(await closed).toMatchObject({ status: 0, stdout: expect.stringContaining("Passing") });
});
