import { solve, startGame } from "dicelog";
import { expect, it } from "vitest";
import { solveForThree } from "../bench/baselines/three-player-pig.mjs";
import { givenAway } from "../bench/three-players.mjs";

const target = 40;

it("plays Pig for three nearly as the exact table does", async () => {
  const table = solveForThree(target);
  expect((await solve("pig", { target }, { players: 3 })).right).toMatchObject({
    value: expect.closeTo(table.opening[0], 1.8),
    exact: false,
  });
  expect(await givenAway(table, { bot: "optimal", target, games: 300 })).toBeLessThan(0.1);
  expect(await givenAway(table, { bot: "hold-at-20-or-goal", target, games: 300 })).toBeGreaterThan(1);
});

it.each([
  [10, 100, { unit: "win-chance", horizon: "game", exact: false }],
  [1, 100, { unit: "points", horizon: "turn" }],
  [2, 201, { unit: "win-chance", method: "learned", reason: expect.stringContaining("up to 200") }],
])("advises, plays and reviews Pig for %i to %i", async (seats, target, answer) => {
  const players = Array.from({ length: seats }, (_, seat) => `P${seat}`);
  const asked = startGame("pig", { players, dice: "manual", options: { target } }).right.roll([3, 4]).right;
  const quickly = { effort: 0.05 };
  expect((await asked.advise(quickly)).right).toMatchObject({
    ...answer,
    moves: [{ move: "roll" }, { move: "pass" }],
  });
  expect((await asked.why(quickly)).right).toMatchObject(answer);
  const bots = players.map((name) => `${name}=bot:optimal`);
  const played = (
    await startGame("pig", { players: bots, seed: 1, options: { target } }).right.advance(quickly)
  ).right;
  expect((await played.review(quickly)).right).toMatchObject({
    ...answer,
    finished: true,
    players: players.map(() => ({ cost: 0 })),
  });
});
