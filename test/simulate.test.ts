import { expect, it } from "vitest";
import { desk } from "./support/cli.js";

const DUEL = "simulate pig --players bot:hold-at-20,bot:random --seed s";

it("agrees with the exact odds", () => {
  const { json } = desk();
  const players = "pig --players bot:optimal,bot:hold-at-20";
  const [chance] = json(`odds ${players}`).winChances;
  const {
    games,
    players: [{ wins }],
  } = json(`simulate ${players} --games 40000 --seed 1`);
  expect(Math.abs(wins / games - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / games));
});

it("agrees with the published mean and deviation of optimal Yahtzee", () => {
  const games = 20_000;
  const [{ meanScore, deviation }] = desk().json(
    `simulate yahtzee --joker free --players bot:optimal --games ${games} --seed 1`,
  ).players;
  const error = 59.61 / Math.sqrt(games);
  expect(Math.abs(meanScore - 254.5896)).toBeLessThan(3 * error);
  // The long tail of bonuses makes the deviation about as uncertain as the mean.
  expect(Math.abs(deviation - 59.61)).toBeLessThan(3 * error);
});

it("gives the same result and the same log for any number of jobs", () => {
  const { json, read } = desk();
  const run = (jobs) =>
    json(
      `simulate yacht --players bot:optimal,bot:random --seed s --games 150 --rotate --jobs ${jobs} --log ${jobs}`,
    );
  expect(run(3)).toEqual(run(1));
  expect(read("3")).toBe(read("1"));
  expect(json("verify 3")).toMatchObject({ ok: true, games: 300 });
});

it("can be split with --first, and any game played again alone", () => {
  const { run, read } = desk();
  run(`${DUEL} --games 10 --log all`);
  run(`${DUEL} --games 9 --log head`);
  run(`${DUEL} --first 9 --games 1 --log tail`);
  run("play pig --players bot:hold-at-20,bot:random --seed s/9 --log alone");
  expect(read("head") + read("tail")).toBe(read("all"));
  expect(read("alone")).toBe(read("tail"));
});

it("counts by bot and not by seat when it rotates", () => {
  const { json, events } = desk();
  const { games, players } = json(
    "simulate yahtzee-chance --players A=bot:random,B=bot:random,C=bot:random --games 50 --seed 1 --rotate",
  );
  expect(games).toBe(150);
  expect(new Set(players.map(({ name, ...counts }) => JSON.stringify(counts))).size).toBe(1);

  const tallied = json(
    "simulate pig --players bot:hold-at-20,bot:random,bot:hold-at-3 --games 30 --seed 1 --rotate --log a",
  ).players;
  const seats = events("a").filter(({ seq }) => seq === 0);
  const ends = events("a").filter(({ type }) => type === "GameEnded");
  for (const { name, wins, meanScore } of tallied) {
    const own = seats.map((header) => header.players.findIndex((player) => player.name === name));
    expect(wins).toBe(ends.filter(({ winners }, game) => winners[0] === own[game]).length);
    expect(meanScore).toBeCloseTo(
      ends.reduce((total, { scores }, game) => total + scores[own[game]], 0) / 90,
      9,
    );
  }
});

it("tells a real difference from none", () => {
  const verdict = (rival) =>
    desk().json(`simulate pig --players bot:hold-at-20,bot:${rival} --games 300 --seed 1 --rotate`)
      .comparisons[0];
  expect([verdict("random").significant, verdict("hold-at-20").significant]).toEqual([true, false]);
});

it("keeps names as text in CSV", () => {
  const { stdout } = desk().run([
    "simulate",
    "pig",
    "--players",
    '@SUM("1")=bot:random,+1=bot:random',
    "--games",
    "1",
    "--csv",
  ]);
  expect(stdout.split("\n").map((row) => row.split(",")[0])).toEqual(["name", '"\'@SUM(""1"")"', "'+1", ""]);
});

it.each([1, 2])("prints the result so far on Ctrl-C, with %i jobs", async (jobs) => {
  const { start, json, read } = desk();
  const { child, closed } = start(`${DUEL} --games 1000000000 --jobs ${jobs} --log a --json`);
  await expect.poll(() => read("a").length, { timeout: 60_000 }).toBeGreaterThan(0);
  child.kill("SIGINT");
  const { status, stdout } = await closed;
  const { games, players } = JSON.parse(stdout);
  expect([status, json("verify a").games]).toEqual([130, games]);
  expect(players).toEqual(json(`${DUEL} --games ${games}`).players);
});

it("plays a round robin as it would play each pair alone", () => {
  const { json, run } = desk();
  const bots = ["bot:hold-at-20", "bot:random", "bot:optimal"];
  const settings = "--games 60 --seed 1";
  const { pairs, games, players } = json(`simulate pig --players ${bots} ${settings} --round-robin`);
  const alone = json(`simulate pig --players ${bots.slice(1)} ${settings} --rotate`);
  expect(pairs[2]).toMatchObject({
    players: ["random", "optimal"],
    games: 120,
    wins: alone.players.map(({ wins }) => wins),
    winIntervals: alone.players.map(({ winInterval }) => winInterval),
    p: alone.comparisons[0].p,
  });
  expect([games, players[2].wins]).toEqual([360, pairs[1].wins[1] + pairs[2].wins[1]]);
  expect(run(`simulate pig --players ${bots} ${settings} --round-robin`).stdout).toMatch(
    /^Wins against +hold-at-20 +random +optimal\nhold-at-20 +- +[\d.]+% \(/m,
  );
});

it.each([
  "big-pig --players bot:random,bot:keep-pace",
  "yahtzee --players bot:greedy,bot:random,bot:optimal",
])("gives the same result with and without a log, in %s", (game) => {
  const { json } = desk();
  const line = `simulate ${game} --games 100 --seed 1 --rotate`;
  expect(json(line)).toEqual(json(`${line} --log a`));
});
