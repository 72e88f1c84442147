import * as dicelog from "dicelog";
import { expect, it } from "vitest";
import { desk } from "./support/cli.js";

const { formatLog, replayLog, solve, startGame, unwrap } = dicelog;

it("exports what it has promised", () => {
  expect(Object.keys(dicelog).sort()).toEqual([
    "formatLog",
    "gameNames",
    "replayLog",
    "solve",
    "startGame",
    "turnEventFields",
    "unwrap",
  ]);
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
  expect(unwrap(await middle.advise())).toEqual(json("advise a --to 30"));
  expect(unwrap(await end.review())).toEqual(json("review a"));
  expect(unwrap(await solve("yacht"))).toEqual(json("solve yacht"));
});

it("advances only as far as a person's move", async () => {
  const state = unwrap(await unwrap(startGame("pig", { players: ["Ann"], seed: "42" })).advance());
  expect([state.moves, state.position.points]).toEqual([["roll", "pass"], 7]);
  expect(unwrap(unwrap(state.move("y")).roll()).events[3].dice).toEqual([1, 5]);
});
