import { existsSync, readdirSync } from "node:fs";
import { builtInGames } from "@dicelog/api";
import { parseOptions } from "@dicelog/engine/game";
import { lessonOf } from "@dicelog/solver";
import { Network } from "@dicelog/solver/chart";
import { count, rules, simulate, solve, startGame, unwrap } from "dicelog";
import { describe, expect, it } from "vitest";
import cantStop from "../examples/cant-stop/cant-stop.mjs";
import qwixx from "../examples/qwixx/qwixx.mjs";
import { shapeOf } from "../packages/solver/src/chart/learned/shape.js";
import { desk, root } from "./support/cli.js";
import { examplesDesk, plugin } from "./support/plugins.js";
import { serve } from "./support/server.js";
import { scoring, smallGame } from "./support/small-game.js";

const builtIn = (name) => builtInGames.find((game) => game.name === name);

it("steps each weight against the slope that a nudge to it shows", () => {
  const network = new Network();
  const rows = [network.addThermometer(4), network.addThermometer(2)];
  let state = 1;
  network.scatter((bound) => {
    state = (state * 16807) % 2147483647;
    return state % bound;
  });
  network.inputs.set([rows[0] + 2.5, rows[1] + 1]);
  const start = network.weights.slice();
  function outputWith(weights) {
    network.load(weights);
    network.forward(0, 2, 1);
    return network.results[0];
  }
  const slopes = start.map(
    (weight, at) => outputWith(start.with(at, weight + 1e-4)) - outputWith(start.with(at, weight - 1e-4)),
  );
  outputWith(start);
  network.results[0] = 1;
  network.backward(0, 2, 1);
  network.descend(0.01);
  const { weights } = network;
  const steep = [...start.keys()].filter((at) => Math.abs(slopes[at]) > 2e-7);
  expect(steep.filter((at) => at >= start.length - 6 * 64).length).toBeGreaterThan(50);
  expect(
    steep.filter((at) => Math.sign(weights[at] - start[at]) !== -Math.sign(slopes[at])).length,
  ).toBeLessThan(steep.length / 50);
});

it("reads a bit set, a list by seat and a handful from samples, and leaves out what never changes", () => {
  const samples = Array.from({ length: 200 }, (_, turn) => ({
    target: 50,
    filled: ((2 << (turn % 10)) - 1) << Math.floor(turn / 50),
    banks: [turn % 3, 0],
    pair: [turn % 2, turn % 3],
    hand: Array(turn % 3).fill("jade"),
  }));
  const { fields } = shapeOf(samples, 2, { own: samples[0], other: { ...samples[0], banks: [0, 0, 0] } });
  expect(Object.fromEntries(fields)).toEqual({
    filled: { bits: 13 },
    banks: { eachSeat: { marks: [0, 1, 2] } },
    pair: { items: [{ marks: [0, 1] }, { marks: [0, 1, 2] }] },
    hand: { members: [["jade", 2]], length: { marks: [0, 1, 2] }, last: { labels: ["jade"] } },
  });
});

describe("a learned player", () => {
  it("beats the Rule of 28 alone, where fewer turns are better, and says what it achieves", async () => {
    const solution = unwrap(await solve(cantStop, {}, { players: 1, effort: 0.12 }));
    expect(solution).toMatchObject({ horizon: "game", method: "learned", exact: false, lowestWins: true });
    const { own, trials } = solution.learning;
    expect([solution.value, trials[0].bot, trials[0].isStronger]).toEqual([own.mean, "rule-of-28", false]);
    expect(own.interval[1]).toBeLessThan(trials[0].result.interval[0]);
  });

  it("is said to be weaker where it is", () => {
    const { stdout } = examplesDesk().run(`solve qwixx --effort 0.02 ${plugin("qwixx")}`);
    expect(stdout.replace(/\s+/g, " ")).toMatch(/learned, not solved.*clearly weaker than bot:tidy/);
  });

  it("wins at a chart by hand for three, where the lowest score wins and rivals choose in one's turn", async () => {
    // The thrower's left-hand neighbour takes the die, or pays 3 to be rid of it.
    const game = smallGame({
      start: { face: 0, turns: 0 },
      lowestWins: true,
      thrown: ({ seat, scores }, [face]) => ({ face, seat: (seat + 1) % scores.length, next: "choose" }),
      moves: Object.fromEntries(
        ["pay", "take"].map((name) => [
          name,
          (context) => ({
            ...scoring(context, name === "pay" ? 3 : context.face),
            seat: (context.seat + 2) % 3,
            face: 0,
            turns: context.turns + 1,
            next: context.turns === 11 ? "end" : "turn",
          }),
        ]),
      ),
      winners: ({ scores }) => [...scores.keys()].filter((seat) => scores[seat] === Math.min(...scores)),
    });
    const players = ["bot:optimal", "bot:random", "bot:random"];
    const standings = unwrap(
      await simulate(game, { players, rotate: true, games: 200, seed: 1, effort: 0.02 }),
    );
    expect(standings.players[0].wins).toBeGreaterThan(0.6 * 600);
  });

  it("plays for points among rivals, as well as the best play that is known", async () => {
    const game = rules({
      name: "second-chance",
      end: { rounds: 4 },
      turn: { face: count() },
      steps: {
        first: { dice: { face: 1 }, next: "deciding" },
        deciding: { moves: { keep: "scoring", roll: "second" } },
        second: { dice: { face: 1 }, next: "scoring" },
        scoring: ({ me, turn }) => void Object.assign(me, { score: me.score + turn.face }),
      },
    });
    const settings = { goal: "points", effort: 0.02 };
    const thrown = (face) => unwrap(unwrap(startGame(game, { players: ["Ann", "Bob"] })).roll([face]));
    const best = async (face) => unwrap(await thrown(face).advise(settings)).moves[0];
    expect([await best(3), await best(4)]).toEqual([
      { move: "roll", value: expect.closeTo(3.5 + 3 * 4.25, 0) },
      { move: "keep", value: expect.closeTo(4 + 3 * 4.25, 0) },
    ]);
    // Keeping a 3 gives away half a point, which is within the error of so short a course.
    const cost = async (face) => unwrap(await thrown(face).judge("keep", settings)).cost;
    expect([await cost(3), await cost(1)]).toEqual([0, expect.closeTo(2.5, 1)]);
  });

  it("does not look at a choice that is made at the same time", async () => {
    const thrown = unwrap(unwrap(startGame(qwixx, { players: ["Ann", "Bob"] })).roll([1, 2, 1, 1, 1, 1]));
    const adviceAfter = async (move) => unwrap(await unwrap(thrown.move(move)).advise({ effort: 0.005 }));
    expect(await adviceAfter("cross blue 3")).toEqual(await adviceAfter("pass"));
  });

  it("is the same in every process and thread, and its review adds up", () => {
    const simulation =
      "simulate farkle --target 1500 --players bot:optimal,bot:careful,bot:careful --games 30 --seed 1 --effort 0.02";
    const caches = [desk().cwd, desk().cwd];
    const [one, other] = caches.map((XDG_CACHE_HOME) => desk({ XDG_CACHE_HOME }));
    one.run(`${simulation} --log a`);
    other.run(`${simulation} --log a --jobs 2`);
    expect(one.read("a")).toBe(other.read("a"));
    const { players, method } = one.json("review a --effort 0.02");
    expect([method, players[0].cost]).toEqual(["learned", 0]);
    for (const { start, luck, cost, rivals, end } of players)
      expect(start + luck - cost + rivals).toBeCloseTo(end, 9);
    expect(readdirSync(`${caches[0]}/dicelog`)).toHaveLength(1);
  });

  it("can be stopped, and tells its progress", async () => {
    const [signal, tasks] = [{ aborted: false }, new Set()];
    const onProgress = (share, task) => {
      tasks.add(task);
      signal.aborted = task.startsWith("Learning") && share > 0.005;
    };
    const result = await solve("farkle", { target: 900 }, { signal, onProgress, effort: 2 });
    expect([result.left.kind, [...tasks].at(-1)]).toEqual(["limit", "Learning farkle"]);
  });
});

describe("lessons", () => {
  it("come with dicelog for each built-in game that needs them, and are used", async () => {
    const files = [];
    for (const [name, least] of [
      ["farkle", 1],
      ["shut-the-box", 3],
    ])
      for (let seats = least; seats <= 6; seats++) {
        const setup = { seats, options: parseOptions(builtIn(name), {}) };
        files.push((await lessonOf(builtIn(name), setup, seats === 1 ? "points" : "win")).file);
      }
    expect(readdirSync(`${root}/packages/games/learned`), "run npm run learn").toEqual(files);
    const { players } = desk().json(
      "simulate farkle --players bot:optimal,bot:careful --rotate --games 1000 --seed 1",
    );
    expect(players[0].wins).toBeGreaterThan(0.55 * 2000);
  });

  it("are written by site, and learned by serve when a phone asks", async () => {
    const place = examplesDesk();
    const flags = `--effort 0.005 ${plugin("cant-stop")}`;
    const { file, ...lesson } = await lessonOf(cantStop, { seats: 2, options: {} }, "win");
    place.run(`site www ${flags}`);
    expect(existsSync(place.path(`www/learned/${file}`))).toBe(true);
    const { address } = await serve(place, `--port 0 ${flags}`);
    const ask = (wanted) => fetch(`${address}learned/${file}?lesson=${JSON.stringify(wanted)}`);
    await expect.poll(async () => (await ask(lesson)).status, { timeout: 120_000 }).toBe(200);
    expect(await (await ask(lesson)).text()).toBe(place.read(`www/learned/${file}`));
    for (const wrong of [{ seats: 9 }, { game: "chess" }, { goal: "fun" }])
      expect((await ask({ ...lesson, ...wrong })).status).toBe(400);
  });
});
