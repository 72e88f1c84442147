import { spawn } from "node:child_process";
import { describe, expect, it } from "vitest";
import { command, desk, follow, has } from "./support/cli.js";

function atTerminal(args, variables = {}) {
  const place = desk({ TERM: "xterm", NO_COLOR: "", ...variables });
  const line = `exec "${process.execPath}" "${command}" ${args}`;
  return {
    ...place,
    ...follow(spawn("script", ["-qec", line, "/dev/null"], { cwd: place.cwd, env: place.env })),
  };
}

async function answer({ child, waitFor }, exchanges) {
  for (const [shown, keys] of exchanges) {
    await waitFor(shown);
    child.stdin.write(`${keys}\r`);
  }
}

describe.runIf(process.platform === "linux" && has("script"))("at a terminal", () => {
  it.each([
    ["Ctrl-D", "\x04", 0],
    ["Ctrl-C", "\x03", 130],
  ])("%s leaves a log that resumes", async (_, key, status) => {
    const { child, waitFor, closed, json } = atTerminal("play pig --players Ann --seed 42");
    await waitFor("Roll again? ");
    child.stdin.write(key);
    expect(await closed).toMatchObject({ status, stdout: expect.stringContaining("dicelog resume") });
    expect(json("replay").events).toBe(3);
  });

  it("draws pips, and completes a box with Tab", async () => {
    const { child, waitFor } = atTerminal("play yahtzee --players Ann --dice 1,2,3,4,5 --no-log");
    await waitFor("●");
    await waitFor("left)? ");
    for (const [keys, shown] of [
      ["la", "la"],
      ["\t", "rge-straight"],
      ["\r", "Scores 40 in large-straight"],
    ]) {
      child.stdin.write(keys);
      await waitFor(shown);
    }
  });

  it("asks before one letter scores a 0, and only at a terminal", async () => {
    const game = "play yahtzee --players Ann --dice 1,2,3,4,5 --no-log";
    const { child, waitFor } = atTerminal(game);
    await answer({ child, waitFor }, [
      ["left)? ", "y"],
      ["Score 0 in yahtzee? (y/n) ", "n"],
      ["left)? ", "l"],
    ]);
    await waitFor("Scores 40 in large-straight");
    expect(desk().run(game, "y\n").stdout).toContain("Scores 0 in yahtzee");
  });

  it("takes help, a list and quit at the name prompt", async () => {
    const { child, waitFor } = atTerminal("play pig --dice 3,4 --no-log");
    await answer({ child, waitFor }, [
      ["name? ", "help"],
      ["name? ", "Mum, Dad, Cleo"],
      ["Mum, Dad and Cleo? (y/n) ", "y"],
    ]);
    await waitFor("Mum 0, Dad 0, Cleo 0");
    const quitting = atTerminal("play pig");
    await quitting.waitFor("name? ");
    quitting.child.stdin.write("quit\r");
    expect(await quitting.closed).toMatchObject({ status: 0, stdout: expect.not.stringContaining("turn") });
  });

  it("draws no progress on a dumb terminal", async () => {
    expect((await atTerminal("solve pig --target 58", { TERM: "dumb" }).closed).stdout).toMatch(
      /^pig --target 58/,
    );
  });

  it("uses colour, except under NO_COLOR or down a pipe", async () => {
    const game = "play yahtzee-chance --no-log";
    expect((await atTerminal(game).closed).stdout).toContain("\x1b[32m");
    expect((await atTerminal(game, { NO_COLOR: "1" }).closed).stdout).not.toContain("\x1b");
    expect(desk({ CI: "true", NO_COLOR: "" }).run(game).stdout).not.toContain("\x1b");
  });

  it("shows progress while it solves", async () => {
    const { stdout } = await atTerminal("solve pig --target 57").closed;
    expect(stdout).toContain("Solving pig-57");
  });
});
