import { readdirSync, readFileSync, statSync } from "node:fs";
import { range } from "@dicelog/engine/basics";
import { expect, it } from "vitest";
import { desk, root } from "./support/cli.js";

const GAME = "play pig --players Ann,bot:random --seed 9 --target 40";
const PASSES = "n\n".repeat(100);

it.each([
  ["replaced", "cp a b && mv b a"],
  ["removed", "rm a"],
  ["emptied", ": > a"],
  ["added to", "echo mine >> a"],
  ["changed in place", "printf X | dd of=a conv=notrunc"],
])("saves the whole game anew when its log is %s", async (_, meddling) => {
  const { run, start, shell, read } = desk();
  run(`${GAME} --log whole`, PASSES);
  run(`${GAME} --log a`, "n\n");
  const game = start("resume a");
  await game.waitFor("Roll again? ");
  const left = shell(`${meddling}; cat a`).stdout;
  game.child.stdin.end(PASSES);
  const { status, stderr } = await game.closed;
  const [, rescued] = /The whole game is now in (.*)/.exec(stderr);
  expect([status, read(rescued), shell("cat a").stdout]).toEqual([0, read("whole"), left]);
});

it("goes on in a log that was only touched", async () => {
  const { start, shell, json } = desk();
  const game = start(`${GAME} --log a`);
  await game.waitFor("Roll again? ");
  shell("touch -t 200001010000 a");
  game.child.stdin.end(PASSES);
  expect([(await game.closed).stderr, json("replay a").finished]).toEqual(["Log: a\n", true]);
});

it.runIf(process.platform === "linux")(
  "locks under a name that every version of Node spells alike",
  async () => {
    const { start, path } = desk();
    await start(`${GAME} --log a`).waitFor("Roll again? ");
    const { dev, ino } = statSync(path("a"), { bigint: true });
    expect(readFileSync("/proc/net/unix", "utf8")).toContain(
      ` ${`@dicelog-${dev}-${ino}`.padEnd(108, "@")}\n`,
    );
  },
);

it("resumes a log in another layout only into a new file", () => {
  const { run, read, write } = desk();
  run(`${GAME} --log whole`, PASSES);
  write("array", `[${read("whole").split("\n").slice(0, 5)}]`);
  expect(run("resume array", PASSES)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--log NEW"),
  });
  run("resume array --log new", PASSES);
  expect(read("new")).toBe(read("whole"));
});

it.each([
  ["a title", (log) => `My game\n${log}`],
  ["no first line", (log) => log.slice(log.indexOf("\n") + 1)],
  ["UTF-16 and no first line", (log) => Buffer.from(log.slice(log.indexOf("\n") + 1), "utf16le")],
])("never writes a page over a log with %s", (_, damage) => {
  const { run, read, write } = desk();
  run("play yahtzee-chance --log a");
  write("b", damage(read("a")));
  const before = read("b");
  expect([run("report a --out b").status, read("b")]).toEqual([1, before]);
});

it("leaves the old page whole, and fails, when the disk takes only part of any output", () => {
  const { run, shell, read, cwd } = desk();
  run(`${GAME} --log a`, PASSES);
  run("report a --out page.html");
  const page = read("page.html");
  for (const line of [
    "report a --out page.html",
    "report a --out - > out",
    "replay a > out",
    "play --help > out",
  ]) {
    expect(shell(`ulimit -f 1; dicelog ${line}`), line).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("file too large"),
    });
  }
  expect([read("page.html"), readdirSync(cwd).sort()]).toEqual([page, ["a", "out", "page.html"]]);
});

it.each([
  ["verify", "jsonl", readFileSync(`${root}/fixtures/logs/format-1/yahtzee-chance.jsonl`)],
  ["run", "script", "game yahtzee-chance\nseed 42\nexpect winners Amy"],
])("has %s check everything though nobody reads on", (command, extension, good) => {
  const { write, shell } = desk();
  for (const number of range(300)) write(`${number}.${extension}`, good);
  write(`last.${extension}`, "nonsense");
  expect(shell(`(dicelog ${command} .; echo "status $?" >&2) | true`).stderr).toMatch(/last.*\nstatus 1\n$/s);
});

it("carries the flags in use to the command that goes on", () => {
  const { run, shell, json } = desk();
  const bot = `mine=node "${root}/examples/bots/hold.mjs"`;
  const { stderr } = run([
    "play",
    "pig",
    "--players",
    "Ann,bot:mine",
    "--bot",
    bot,
    "--coach",
    "--dice",
    "2,2,1,3",
    "--log",
    "it's a.jsonl",
  ]);
  const [, line] = /To go on: (.*)/.exec(stderr);
  expect(shell(`echo n | ${line}`).stdout).toMatch(/Coach.*Roll: 1 \+ 3/s);
  expect(json(["replay", "it's a.jsonl"]).scores).toEqual([4, 0]);
});

it("lists history past a looping link, by paths that open, with Ann and ann as one, in a private folder", () => {
  const { run, shell, json, path } = desk();
  for (const name of ["Ann", "ann"]) run(`play yahtzee-chance --players ${name}`);
  shell("cd data/dicelog; ln -s loop.jsonl loop.jsonl; mkfifo pipe.jsonl");
  expect(json("history")).toMatchObject({
    players: [{ played: 2 }],
    damaged: [{ message: expect.stringContaining("circle") }],
  });
  expect(
    shell(
      `dicelog verify ${run("history")
        .stdout.match(/\S+\.jsonl/g)
        .join(" ")}`,
    ).status,
  ).toBe(0);
  expect([statSync(path("data")).mode & 0o777, statSync(path("data/dicelog")).mode & 0o777]).toEqual([
    0o700, 0o700,
  ]);
});
