import { mkdirSync, utimesSync } from "node:fs";
import { expect, it } from "vitest";
import { command, desk, savedForms } from "./support/cli.js";

const GAME = "play pig --players Ann,bot:random --seed 9 --target 40";
const PASSES = "n\n".repeat(100);

function withUnbrokenGame() {
  const place = desk();
  place.run(`${GAME} --log whole`, PASSES);
  expect(place.events("whole").at(-1).type).toBe("GameEnded");
  return { ...place, whole: place.read("whole") };
}

it("ends byte for byte as the unbroken game, wherever the log was cut", () => {
  const { run, read, write, whole } = withUnbrokenGame();
  const ends = [...whole.matchAll(/\n/g)].map(({ index }) => index);
  for (const [line, end] of ends.entries()) {
    // In turn: before the newline, after it, one byte on, and well into the next line.
    const length = end + [0, 1, 2, 25][line % 4];
    write("cut", whole.slice(0, length));
    expect(run("resume cut", PASSES).status).toBe(0);
    expect(read("cut"), `cut at ${length}`).toBe(whole);
  }
});

it.each([
  ["SIGINT", { status: 130 }],
  ["SIGHUP", { status: 129 }],
  ["SIGKILL", { signal: "SIGKILL" }],
])("goes on at once after %s", async (signal, ending) => {
  const { run, start, read, whole } = withUnbrokenGame();
  const game = start(`${GAME} --log broken`);
  game.child.stdin.write("n\n");
  await game.waitFor("Roll again? n");
  await game.waitFor("Roll again? ");
  game.child.kill(signal);
  expect(await game.closed).toMatchObject(ending);
  run("resume broken", PASSES);
  expect(read("broken")).toBe(whole);
});

it("refuses a second writer, by any path, and still lets others read", async () => {
  const { run, start, read, shell } = desk();
  await start(`${GAME} --log busy`).waitFor("Roll again? ");
  const before = read("busy");
  shell("ln -s busy link");
  for (const name of ["busy", "link"]) {
    expect(run(`resume ${name}`, PASSES)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("another dicelog"),
    });
  }
  expect(run("resume busy --log branch", PASSES).status).toBe(0);
  expect(read("busy")).toBe(before);
});

it.each(Object.entries(savedForms))("goes on in a log that was saved with %s", (_, save) => {
  const { run, write, json, whole } = withUnbrokenGame();
  write("saved", save(`${whole.split("\n").slice(0, 6).join("\n")}\n`));
  run("resume saved", PASSES);
  expect(json("replay saved")).toEqual(json("replay whole"));
});

it("branches on the same dice, and leaves the original alone", () => {
  const { run, read, events, whole } = withUnbrokenGame();
  const { seq } = events("whole").find(({ type, player }) => type === "Passed" && player === 0);
  run(`resume whole --from ${seq - 1} --log branch`, "y\n");
  expect(events("branch").slice(0, seq)).toEqual(events("whole").slice(0, seq));
  expect(events("branch")[seq]).toMatchObject({
    type: "Rolled",
    player: 0,
    dice: events("whole")[seq + 2].dice,
  });
  expect(read("whole")).toBe(whole);
});

it("goes on from scripted dice with more of them, or with fresh ones", () => {
  const { run, json } = desk();
  run("play yahtzee-full-house --players Ann --dice 1,2,3,4,6");
  run("resume --dice 2,2,5,5,5 --log listed");
  expect(json("replay listed").scores).toEqual([46]);
  run("resume");
  expect(json("replay").finished).toBe(true);
});

it("undoes across a resume, even the end of the game, and only ever appends", () => {
  const { run, read, json } = desk();
  run("play pig --players Ann --target 10 --dice manual --log real", "6 6\nn\n");
  const finished = read("real");
  run("resume real", "undo\nundo\n2 3\nn\n");
  expect(read("real").startsWith(finished)).toBe(true);
  expect(json("replay real")).toMatchObject({ finished: false, scores: [5] });
});

it("leaves a log that resumes when the file can grow no more", () => {
  const { run, shell, read, write, whole } = withUnbrokenGame();
  write("passes", PASSES);
  const { status, stderr } = shell(`trap '' XFSZ; ulimit -f 1; dicelog ${GAME} --log full < passes`);
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining("full: cannot write the log: file too large"),
  ]);
  run("resume full", PASSES);
  expect(read("full")).toBe(whole);
});

it("says so when the log's folder cannot be written", () => {
  const { run, write } = desk();
  write("data", "");
  expect(run(GAME)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("cannot make the folder for logs"),
  });
});

it.runIf(desk().shell("strace true").status === 0)("has the log on disk before each prompt", () => {
  const { shell, read } = desk();
  shell(
    `printf 'n\\nn\\nn\\n' | strace -o trace -e trace=write,fsync "${process.execPath}" "${command}" ${GAME} --log synced`,
  );
  const calls = read("trace")
    .match(/\{\\"seq|fsync|Roll again\?/g)
    .join(" ");
  expect(calls.match(/fsync Roll again/g)).toHaveLength(4);
});

it("lists history newest first, past a damaged log", () => {
  const { run, json, path, write } = desk();
  mkdirSync(path("data/dicelog"), { recursive: true });
  for (const [index, dice] of ["6,6,6,6,5,1,1,1,1,2", "1,1,1,1,3,2,2,2,2,2", "1,2,3,4,5"].entries()) {
    const log = `data/dicelog/${"bca"[index]}.jsonl`;
    run(`play yahtzee-chance --dice ${dice} --log ${log}`);
    utimesSync(path(log), 1000 + index, 1000 + index);
  }
  expect(json("replay").scores).toEqual([15, 0]);
  write("data/dicelog/damaged.jsonl", "nonsense\n");
  const { games, players, damaged } = json("history");
  expect(games.map(({ scores }) => scores)).toEqual([
    [15, 0],
    [7, 10],
    [29, 6],
  ]);
  expect(players).toMatchObject([
    { name: "John", played: 2, wins: 1, best: 29 },
    { name: "Amy", wins: 1, best: 10 },
  ]);
  expect(damaged).toHaveLength(1);
  expect(run("history")).toMatchObject({ status: 0, stderr: expect.stringContaining("damaged.jsonl:1:") });
});
