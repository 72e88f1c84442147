// Plays seeded two-player games of Yahtzee, and prints what the benchmark needs of each as JSON.
//   node to-win-games.mjs RIVAL FIRST COUNT
import { startGame, unwrap } from "dicelog";

const [rival = "", first = "0", count = "1"] = process.argv.slice(2);
const FOR_WINNING = /** @type {const} */ ({ goal: "win" });

/**
 * One seat's chance after each roll, beside the result less all the luck still to come. That luck has a mean of
 * exactly 0, so the second is an unbiased estimate of the first's truth, with far less spread than the result.
 * The chances leave out the cost of moves, so they are right only in self-play, where there is none.
 * @param {import("dicelog").Review} review
 * @param {number} seat
 */
function forecastsIn({ players, rolls }, seat) {
  const signed = (/** @type {number} */ player, /** @type {number} */ amount) =>
    player === seat ? amount : -amount;
  const { start = 0, end: result = 0 } = players[seat] ?? {};
  let luckToCome = rolls.reduce(
    (total, { player, luck, revision = 0 }) => total + signed(player, luck - revision),
    0,
  );
  const estimate = result - luckToCome;
  let chance = start;
  const forecasts = rolls.map(({ player, luck, revision = 0 }) => {
    chance += signed(player, luck - revision);
    luckToCome -= signed(player, luck - revision);
    const forecast = { chance, truth: result - luckToCome };
    chance += signed(player, revision);
    return forecast;
  });
  return { result, estimate, forecasts };
}

const games = [];
const seconds = [];
for (let number = Number(first) - 1; number < Number(first) + Number(count); number++) {
  const seat = number & 1;
  let state = unwrap(
    startGame("yahtzee", {
      players: [`bot:${rival}`].toSpliced(seat, 0, "Ann"),
      seed: `bench/${number >> 1}`,
    }),
  );
  // The game before the first only warms things up.
  const counts = number >= Number(first);
  for (
    state = unwrap(await state.advance());
    state.awaits === "move";
    state = unwrap(await state.advance())
  ) {
    const began = performance.now();
    const { moves } = unwrap(await state.advise(FOR_WINNING));
    if (counts) seconds.push((performance.now() - began) / 1000);
    state = unwrap(state.move(moves[0]?.move ?? ""));
  }
  const { forecasts, ...game } = forecastsIn(unwrap(await state.review(FOR_WINNING)), seat);
  if (counts) games.push({ ...game, forecasts: rival === "to-win" ? forecasts : [] });
}
process.stdout.write(JSON.stringify({ games, seconds }));
