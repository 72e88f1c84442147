import { chartOf, legalMovesIn } from "@dicelog/engine";
import { attempt } from "@dicelog/engine/basics";
import { pigGames } from "@dicelog/pig";
import { solvedValuationFor, valuationFor } from "@dicelog/solver";
import { BUDGET, chartSolver } from "@dicelog/solver/chart";
import { yahtzeeGames } from "@dicelog/yahtzee";
import { emit, simulate, solve, startGame } from "dicelog";
import { describe, expect, it } from "vitest";
import farkle from "../bench/baselines/charts/farkle/farkle.mjs";
import shutTheBox from "../bench/baselines/charts/shut-the-box/shut-the-box.mjs";
import { explore } from "./support/brute-force.js";
import { scoring, smallGame } from "./support/small-game.js";
import { solving } from "./support/tables.js";

const fromChart = (game, changes) => ({ ...game, solvers: {}, ...changes });
const solvedValue = async (game, settings, options = {}) =>
  (await solve(game, options, { players: 1, ...settings })).right.value;
const refusalOf = async (game, settings) => (await solve(game, {}, settings)).left.message;
const sum = (faces) => faces.reduce((a, b) => a + b);

/** The largest gap between two valuations, over these states and all their moves. */
function widestGap(game, one, other, states) {
  const gaps = states.flatMap((state) => [
    one.value(state, 0) - other.value(state, 0),
    ...legalMovesIn(game, state).map(
      (move) => one.moveValue(state.context, move, state) - other.moveValue(state.context, move, state),
    ),
  ]);
  expect(gaps.length).toBeGreaterThan(200);
  return gaps.reduce((most, gap) => Math.max(most, Math.abs(gap)), 0);
}

describe("agrees with the hand-written solvers", () => {
  it.each(
    pigGames.flatMap((game) => [
      [game.name, "its key", game],
      [game.name, "no key", { ...game, key: undefined }],
    ]),
  )("in %s to 13, with %s", async (_, __, game) => {
    const setup = { seats: 2, options: { target: 13 } };
    const start = chartOf(game).start(game.initialContext(setup), []);
    // Some of these have passed over a win, and so are not in the table.
    const nodes = explore(
      game,
      start,
      ({ value, context: { banks, seat, points } }) => `${value} ${banks} ${seat} ${Math.min(points, 30)}`,
    );
    const states = nodes.map(({ state }) => state).filter(({ awaits }) => awaits !== "nothing");
    const [own, general] = [
      await valuationFor(game, setup, solving),
      await valuationFor(fromChart(game), setup, {}),
    ];
    expect([general.horizon, general.accountOf]).toEqual(["game", expect.any(Function)]);
    expect(widestGap(game, own, general, states)).toBeLessThan(1e-9);
  });

  it.each([
    ["yahtzee", { joker: "forced" }, "1s=3,2s=6,3s=9,4s=12,5s=15,3k=0,4k=0,fh=0,ss=0,yahtzee=50,chance=9"],
    ["yacht", {}, "1s=3,2s=6,3s=9,4s=12,5s=15,6s=6,#"],
  ])("on the last two boxes of %s", async (name, options, filled) => {
    const game = yahtzeeGames.find((one) => one.name === name);
    const setup = { seats: 1, options };
    const rest = game
      .initialContext(setup)
      .rules.boxes.slice(6, -2)
      .map((box) => `${box.name}=0`);
    const { state } = game.parsePosition({ hand: "12345", filled: filled.replace("#", rest) }, options);
    const ending = fromChart(game, { initialContext: () => ({ ...state.context, rollsLeft: 3 }) });
    // The budget leaves no room for every order of the dice, which would take half a minute.
    const solver = chartSolver(ending, setup, "points", { ...BUDGET, steps: 5e6 });
    const [own, general] = [
      await valuationFor(game, setup, solving),
      solver.open(await solver.solve(() => {})),
    ];
    const chart = chartOf(ending);
    const states = [];
    for (let round = 0; round < 20; round++) {
      for (let now = chart.start(ending.initialContext(), []); now.awaits !== "nothing"; ) {
        const turn = states.push(now);
        const moves = legalMovesIn(game, now);
        const faces = Array.from(
          { length: game.standing(now.context).diceWanted },
          (_, die) => 1 + ((turn * (turn + die * round)) % 6),
        );
        now = chart.step(now, moves[(7 * turn) % moves.length] ?? { type: "dice", faces }, []);
      }
    }
    expect(widestGap(game, own, general, states)).toBeLessThan(1e-9);
  });
});

describe("gives the known value", () => {
  it("of one-die Pig to 20, and of Yacht's first turn", async () => {
    expect((await solve(fromChart(pigGames[1]), { target: 20 })).right).toMatchObject({
      value: expect.closeTo(0.6155585498, 9),
      exact: true,
      horizon: "game",
      states: 16_682,
    });
    expect((await solve("yacht", {}, { goal: "turn" })).right).toMatchObject({
      value: expect.closeTo(24.19820265, 7),
      exact: true,
      horizon: "turn",
    });
  });

  it("of the chance to shut the box", async () => {
    const { machine } = shutTheBox;
    const GameEnded = emit(({ context: { scores } }) => ({
      type: "GameEnded",
      winners: scores[0] === 0 ? [0] : [],
      scores,
    }));
    const game = { ...shutTheBox, machine: machine.provide({ actions: { GameEnded } }) };
    expect(await solvedValue(game, { goal: "win" })).toBeCloseTo(956177159 / 9795520512, 12);
  });

  it("of a turn of Farkle, which has no bound, for a solution and for each hint", async () => {
    expect((await solve(farkle, { minBank: 0 }, { goal: "turn" })).right).toMatchObject({
      value: expect.closeTo(582.317214, 3),
      exact: false,
    });
    // The minimum no longer binds in the second of these turns.
    const setup = { seats: 2, options: { target: 4000, minBank: 500 } };
    const valuation = await valuationFor(farkle, setup, {}, { goal: "turn" });
    const values = [
      [0, 0],
      [600, 0],
      [0, 700],
    ].map((scores) =>
      valuation.value(chartOf(farkle).start({ ...farkle.initialContext(setup), scores }, []), 0),
    );
    expect(values).toEqual([559.50729, 582.317214, 559.50729].map((value) => expect.closeTo(value, 1)));
    expect((await solvedValuationFor(farkle, setup, {})).refusal).toContain("no bound");
  });

  it.each([
    ["two dice as tens and units", 2, ([a, b]) => 10 * a + b, 38.5],
    ["four dice as digits", 4, (faces) => Number(faces.join("")), 3888.5],
    ["one order of five dice", 5, (faces) => (faces.join("") === "31425" ? 7776 : 0), 1],
    ["five dice in any order", 5, (faces) => Math.max(...faces), 6 - 4425 / 7776],
    ["two kinds of dice", [8, 4, 8, 4, 8], (faces) => faces[1] * faces[3] + sum(faces), 6.25 + 18.5],
    ["dice that are added up", [8, 4, 8, 4, 8], sum, 18.5],
  ])("of %s, read at once or a move later", async (_, dice, worth, value) => {
    const atOnce = smallGame({
      dice,
      thrown: (context, faces) => ({ ...scoring(context, worth(faces)), next: "end" }),
    });
    const later = smallGame({
      dice,
      start: { faces: [] },
      thrown: (_, faces) => ({ faces, next: "choose" }),
      moves: {
        wait: ({ waited }) => !waited && { waited: true },
        take: (context) => context.waited && { ...scoring(context, worth(context.faces)), next: "end" },
      },
    });
    expect([
      await solvedValue(atOnce),
      await solvedValue(later),
      await solvedValue(later, { goal: "turn" }),
    ]).toEqual(Array(3).fill(expect.closeTo(value, 8)));
  });

  it("where order, or the last faces, matter only in a later round", async () => {
    const rounds = (worth, dice) =>
      smallGame({
        dice,
        start: { round: 0, faces: [] },
        thrown: (context, faces) => ({
          ...scoring(context, context.round < 2 ? 0 : worth(faces, context)),
          faces,
          round: context.round + 1,
          next: context.round < 2 ? "throw" : "end",
        }),
      });
    expect(await solvedValue({ ...rounds(([first]) => first, 4), key: ({ round }) => round })).toBeCloseTo(
      3.5,
      10,
    );
    expect(await solvedValue(rounds(([face], { faces }) => Math.max(face, faces[0]), 1))).toBeCloseTo(
      161 / 36,
      10,
    );
  });

  it("where a tie is half a win, and where the lowest score wins", async () => {
    const duel = smallGame({
      thrown: (context, [face]) => ({
        ...scoring(context, context.seat ? face : Math.min(face, 2)),
        next: context.seat ? "end" : "turn",
      }),
    });
    expect(await solvedValue(duel, { players: 2 })).toBeCloseTo((0.5 / 6 + (5 * 1.5) / 6) / 6, 12);
    const golf = {
      start: { left: 1 },
      thrown: ({ left }, [face]) => ({ face, left: left - 1, next: "choose" }),
      moves: {
        again: ({ left }) => left === 0 && { next: "throw" },
        stop: (context) => ({ ...scoring(context, context.face), next: "end" }),
      },
    };
    expect([
      await solvedValue(smallGame(golf)),
      await solvedValue(smallGame({ ...golf, lowestWins: true })),
    ]).toEqual([4.25, 2.75].map((value) => expect.closeTo(value, 12)));
  });
});

describe("a game that can go round for ever", () => {
  const thrown = (_, [face]) => ({ face, next: "choose" });
  const stop = (context) => ({
    ...scoring(context, context.face),
    next: context.seat + 1 < context.scores.length ? "turn" : "end",
  });

  it.each([
    [false, 6],
    [true, 1],
  ])("is worth the best way to finish, which the bot takes (lowestWins: %s)", async (lowestWins, best) => {
    const game = smallGame({
      lowestWins,
      thrown,
      moves: { again: () => ({ next: "throw" }), fiddle: ({ held }) => ({ held: !held }), stop },
    });
    expect(await solvedValue(game)).toBeCloseTo(best, 9);
    expect(
      (await simulate(game, { players: ["bot:optimal"], games: 20, seed: 1 })).right.players[0].meanScore,
    ).toBe(best);
  });

  it("has a value for two if they can only fiddle with the dice", async () => {
    const game = smallGame({ thrown, moves: { fiddle: ({ held }) => ({ held: !held }), stop } });
    expect(await solvedValue(game, { players: 2 })).toBeCloseTo(0.5, 12);
  });

  it("has none if each would rather wait, and falls back to the turn", async () => {
    const game = smallGame({
      first: "choose",
      moves: { wait: () => ({ next: "turn" }), go: (context) => ({ ...scoring(context, -1), next: "end" }) },
    });
    expect(await refusalOf(game, { goal: "win" })).toContain("keep the game going for ever");
    expect((await solve(game)).right).toMatchObject({
      horizon: "turn",
      value: 0,
      reason: expect.stringContaining("for ever"),
    });
  });

  it("is refused if its score can be raised for ever, or it cannot end", async () => {
    const mill = smallGame({
      thrown,
      key: ({ face }) => face,
      moves: { again: (context) => ({ ...scoring(context, 1), next: "throw" }), stop },
    });
    expect(await refusalOf(mill, { players: 1, goal: "points" })).toContain("do not settle");
    const doubling = smallGame({
      start: { pot: 1 },
      thrown: ({ pot }, [face]) => (face === 1 ? { next: "end" } : { pot: 2 * pot, next: "choose" }),
      moves: {
        again: () => ({ next: "throw" }),
        stop: (context) => ({ ...scoring(context, context.pot), next: "end" }),
      },
    });
    expect(await refusalOf(doubling, { players: 1, goal: "turn" })).toMatch(
      /can be raised for ever|worth ever more/,
    );
    expect(await refusalOf(smallGame({ thrown: () => ({ next: "turn" }) }), { goal: "win" })).toContain(
      "can never end",
    );
  });
});

describe("a game that is too big", () => {
  it.each(["positions", "edges", "waiting", "steps"])("is refused past its budget of %s", async (limit) => {
    const budget = { positions: 1e9, edges: 1e9, waiting: 1e9, steps: 1e9, [limit]: 50 };
    const solver = await chartSolver(
      fromChart(pigGames[1]),
      { seats: 2, options: { target: 20 } },
      "win",
      budget,
    );
    const table = await solver.solve(() => {});
    expect(() => solver.open(table)).toThrow(
      expect.objectContaining({
        problem: expect.objectContaining({ message: expect.stringContaining("with over 50") }),
      }),
    );
  });

  it.each([
    ["Yahtzee", fromChart(yahtzeeGames[0]), {}, "far over"],
    ["Shut the Box", shutTheBox, { tiles: 12 }, "about"],
  ])("is found out early, as %s is", async (_, game, options, size) => {
    let slices = 0;
    const solver = chartSolver(game, { seats: 2, options }, "win");
    const table = await solver.solve(() => void slices++);
    expect(attempt(() => solver.open(table)).left.message).toContain(`${size} 3,000,000 positions`);
    expect(slices).toBeLessThan(250);
  });

  it("has a review by the turn whose ledger adds up", async () => {
    const game = fromChart(pigGames[1]);
    const played = (
      await startGame(game, {
        players: ["bot:greedy", "bot:random", "bot:greedy"],
        seed: 4,
        options: { target: 30 },
      }).right.advance()
    ).right;
    const review = (await played.review({ goal: "turn" })).right;
    expect(review).toMatchObject({ horizon: "turn", unit: "points", finished: true });
    expect(review.players.map(({ start, luck, cost }) => start + luck - cost)).toEqual(
      played.scores.map((score) => expect.closeTo(score, 9)),
    );
    expect(review.players.map(({ cost }) => cost > 0.01)).toEqual([false, true, false]);
  });

  it("can be aborted, and then solved", async () => {
    const game = fromChart(pigGames[1]);
    const signal = { aborted: false };
    const onProgress = () => Object.assign(signal, { aborted: true });
    expect((await solve(game, { target: 25 }, { signal, onProgress })).left.kind).toBe("limit");
    expect((await solve(game, { target: 25 })).right.value).toBeCloseTo(
      (await solve("pig-one-die", { target: 25 })).right.value,
      9,
    );
  });
});
