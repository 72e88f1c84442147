import { mkdirSync, readFileSync, statSync } from "node:fs";
import * as dicelog from "dicelog";
import { expect, it } from "vitest";
import { desk, root } from "./support/cli.js";
import { highDie } from "./support/high-die.mjs";

const { formatLog, replayLog, simulate, solve, startGame, unwrap } = dicelog;

it("exports what it has promised", () => {
  expect(Object.keys(dicelog).sort().join(" ")).toBe(
    "and assign boxes count createMachine defineGame dice dieShowing emit enqueueActions field formatLog gameNames illegal not ok or practicePositions raise records remembered replayLog rules setsMaking setup simulate solve startGame stateIn subsets sum tiles tracks turnEventFields unwrap variantOf without",
  );
});

it("never changes a state, so that a game can branch", () => {
  const faces = [3, 4];
  const rolled = unwrap(unwrap(startGame("pig", { players: ["Ann", "Bob"] })).roll(faces));
  faces[0] = 6;
  const [passed, again] = ["pass", "roll"].map((move) => unwrap(rolled.move(move)));
  expect([rolled.awaits, passed.scores, again.scores, again.diceWanted]).toEqual(["move", [7, 0], [0, 0], 2]);
  expect(rolled.events.at(-1).dice).toEqual([3, 4]);
  for (const list of [
    rolled.events,
    rolled.events[2].dice,
    rolled.events[0].players,
    rolled.scores,
    rolled.position.banks,
  ]) {
    expect(() => list.push(1)).toThrow(TypeError);
  }
});

it("gives failures as values", () => {
  const start = unwrap(startGame("pig", { players: ["Ann"] }));
  const failures = [
    start.move("pass"),
    start.roll([1]),
    start.roll([0, 9]),
    start.roll(),
    startGame("pog", { players: ["Ann"] }),
    startGame("pig"),
  ];
  expect(failures.map(({ left }) => left.kind)).toEqual([
    "illegal",
    "illegal",
    "illegal",
    "usage",
    "usage",
    "usage",
  ]);
  expect(() => unwrap(replayLog(`${formatLog(start.events)}{}\n`))).toThrow(/^line 3: /);
});

it("writes the log that the command writes, and goes on from any point of it", async () => {
  const { run, read, json } = desk();
  run("play yacht --players bot:greedy,bot:random --seed 7 --log a");
  const end = unwrap(
    await unwrap(startGame("yacht", { players: ["bot:greedy", "bot:random"], seed: "7" })).advance(),
  );
  expect(formatLog(end.events)).toBe(read("a"));
  const middle = unwrap(replayLog(read("a"), { to: 30 }));
  expect(unwrap(await middle.advance()).events).toEqual(end.events);
  const { seq } = end.events.find((event) => event.seq >= 30 && event.type === "Rolled");
  expect(unwrap(await unwrap(replayLog(read("a"), { to: seq })).advise())).toEqual(
    json(`advise a --to ${seq}`),
  );
  expect(unwrap(await end.review())).toEqual(json("review a"));
  expect(unwrap(await solve("yacht"))).toEqual(json("solve yacht"));
});

it("advances only as far as a person's move", async () => {
  const state = unwrap(await unwrap(startGame("pig", { players: ["Ann"], seed: "42" })).advance());
  expect([state.moves, state.position.points]).toEqual([["roll", "pass"], 7]);
  expect(unwrap(unwrap(state.move("y")).roll()).events[3].dice).toEqual([1, 5]);
});

it("refuses what is no log, seed or player, and reads a log from an ArrayBuffer", async () => {
  const start = unwrap(startGame("pig", { players: ["Ann"] }));
  const failures = [
    replayLog(null),
    replayLog("", null),
    startGame(null, { players: ["Ann"] }),
    startGame("pig", { players: ["Ann"], seed: null }),
    startGame("pig", { players: [{ name: "Ann" }] }),
    await solve("pig", "50"),
    await simulate("pig", { players: ["bot:random"], games: 0 }),
    await start.advise(),
  ];
  expect(failures.map(({ left }) => left.message.split(/ must|,/)[0])).toEqual([
    "a log",
    "settings",
    "a game",
    "settings.seed",
    "settings.players[0]",
    "settings.options",
    "settings.games",
    "dice are awaited",
  ]);
  expect(unwrap(replayLog(new TextEncoder().encode(formatLog(start.events)).buffer)).events).toEqual(
    start.events,
  );
});

it("undoes to an earlier log with listed dice, by an event with real ones, and never with a seed", () => {
  const passed = (settings) =>
    unwrap(unwrap(unwrap(startGame("pig", { players: ["Ann"], ...settings })).roll([3, 4])).move("n"));
  const listed = unwrap(passed({}).undo());
  expect([listed.events.length, listed.position.points, listed.board.caption]).toEqual([
    3,
    7,
    "7 points in hand, 0 banked",
  ]);
  expect(unwrap(unwrap(listed.move("y")).undo()).moves).toEqual(["roll", "pass"]);
  expect(unwrap(listed.undo()).undo().left.message).toBe("there is nothing to undo");

  const real = passed({ dice: "manual" });
  const undone = unwrap(unwrap(real.undo()).undo());
  expect(unwrap(replayLog(formatLog(undone.events))).events.slice(-2)).toMatchObject([{ to: 2 }, { to: 1 }]);
  expect(unwrap(real.undo()).position.points).toBe(7);
  expect(
    unwrap(unwrap(startGame("pig", { players: ["Ann"], seed: "1" })).roll()).undo().left.message,
  ).toContain("seeded");
});

it("simulates as the command does", async () => {
  const players = ["bot:hold-at-20", "bot:random", "bot:optimal"];
  expect(unwrap(await simulate("pig", { players, games: 25, seed: "s", roundRobin: true }))).toEqual(
    desk().json(`simulate pig --players ${players} --games 25 --seed s --round-robin --jobs 2`),
  );
});

it("solves with progress, lets other tasks run, can be aborted, and fills a store", async () => {
  const aborting = new AbortController();
  setTimeout(() => aborting.abort());
  const store = new Map();
  const shares = [];
  const [aborted, solved] = await Promise.all([
    solve("pig", { target: 150 }, { signal: aborting.signal }),
    solve("pig", { target: 150 }, { store, onProgress: (share) => shares.push(share) }),
  ]);
  expect([aborted.left.message, shares.at(-1), shares.length > 1, store.size]).toEqual([
    "Solving pig-150 was aborted",
    1,
    true,
    1,
  ]);

  // The command shares no memory with this process, so it must take the table from the store.
  const place = desk();
  place.env.XDG_CACHE_HOME = place.cwd;
  mkdirSync(place.path("dicelog"));
  const [[key, bytes]] = store;
  place.write(`dicelog/${key}.table`, bytes);
  const { ino } = statSync(place.path(`dicelog/${key}.table`));
  expect([place.json("solve pig --target 150"), statSync(place.path(`dicelog/${key}.table`)).ino]).toEqual([
    unwrap(solved),
    ino,
  ]);
});

it("refuses a game that defineGame did not make, and opens its logs once defineGame has", () => {
  const { machine, events, moveIn } = highDie;
  const plain = { name: "high-die", options: [], machine, events, moveIn, opening: () => ({}) };
  expect(startGame(plain, { players: ["Ann"] }).left.message).toContain("made with defineGame");
  const log = readFileSync(`${root}/test/stored/high-die.jsonl`, "utf8");
  expect(formatLog(unwrap(replayLog(log, { games: [highDie] })).events)).toBe(log);
});
