import { expect, it } from "vitest";
import { desk } from "./support/cli.js";

const MIB = 1024 * 1024;

it("plays from a dice file at its limit in a small heap, and refuses one byte more", () => {
  const { run, write } = desk({ NODE_OPTIONS: "--max-old-space-size=400" });
  const play = () => run("play pig --players Ann,Bob --dice @dice --no-log", "y\nn\n");
  write("dice", Buffer.alloc(128 * MIB, "2,3\n"));
  expect(play()).toMatchObject({ status: 0, stdout: expect.stringContaining("10") });
  write("dice", Buffer.alloc(128 * MIB + 1, "2,3\n"));
  expect(play().stderr).toContain("128 MiB");
});

it.each(["[", "[],", "{", '"', "x"])("refuses a log that is an endless run of %s", (text) => {
  const { status, stderr } = desk().shell(`yes '${text}' | tr -d '\\n' | dicelog verify -`);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^[^\n]*(line 1|:1)\b/)]);
});

it("refuses a script of more statements than any game could use, in a small heap", () => {
  const { run, write } = desk({ NODE_OPTIONS: "--max-old-space-size=1024" });
  write("a.script", `game pig\nseed 1\n${"y\n".repeat(60 * MIB)}`);
  expect(run("run a.script")).toMatchObject({ status: 1, stderr: expect.stringContaining("4,000,000") });
});
