import { builtInGames } from "@dicelog/api";
import { chartOf } from "@dicelog/engine";
import { prove } from "@dicelog/laws";
import { valuationFor } from "@dicelog/solver";
import { aimForPoints, aimToWin, inSlices, KeyTest, Stepper } from "@dicelog/solver/chart";
import { ok, solve, startGame } from "dicelog";
import { checkGame, lawsOf } from "dicelog/testing";
import { describe, expect, it } from "vitest";
import farkle from "../bench/baselines/charts/farkle/farkle.mjs";
import hoard from "../bench/baselines/charts/hoard/hoard.mjs";
import oneDie from "../examples/one-die/one-die.mjs";
import { scoring, smallGame } from "./support/small-game.js";

const alone = (game, goal) => solve(game, {}, { players: 1, goal });
const exactly = (value) => ({ value: expect.closeTo(value, 9), exact: true });
const seated = (game, players, options) => startGame(game, { players, options, dice: "manual" }).right;
const QUICKLY = { effort: 0.02 };
const GOALS = ["points", "turn"];

describe("the order of the dice", () => {
  /** Only the last of three throws counts, and only in one order. */
  const lottery = (dice, ticket) =>
    smallGame({
      dice,
      start: { left: 3 },
      thrown: (context, faces) => ({
        ...scoring(context, context.left === 1 && `${faces}` === ticket ? 6 ** dice : 0),
        left: context.left - 1,
        next: context.left === 1 ? "end" : "throw",
      }),
    });

  it.each(GOALS)("is gone through in full, for %s", async (goal) => {
    expect((await alone(lottery(5, "2,5,1,6,2"), goal)).right).toMatchObject(exactly(1));
  });

  it.each(GOALS)("gives an estimate where there are too many orders, for %s", async (goal) => {
    const game = smallGame({
      dice: 9,
      thrown: (context, [first]) => ({ ...scoring(context, first), next: "end" }),
    });
    expect((await alone(game, goal)).right).toMatchObject({ value: expect.closeTo(3.5, 0), exact: false });
  });
});

describe("a key", () => {
  /** Three throws of 40 sides, of which the last scores double after two 40s. No random game is likely to show that. */
  const streak = (key, start = {}) =>
    smallGame({
      dice: [40],
      start: { left: 3, run: 0, ...start },
      key,
      thrown: (context, [face]) => ({
        ...scoring(context, context.run === 2 && face === 40 ? 64_000 : 0),
        run: face === 40 ? context.run + 1 : 0,
        left: context.left - 1,
        next: context.left === 1 ? "end" : "throw",
      }),
    });

  it.each(GOALS)(
    "that is wrong in one rare position is refused with both positions, for %s",
    async (goal) => {
      expect(
        (
          await alone(
            streak(({ left }) => left),
            goal,
          )
        ).left.message,
      ).toMatch(/merges \{"run":\d\} with \{"run":2\}/);
      expect(
        (
          await alone(
            streak(({ left, run }) => [left, run]),
            goal,
          )
        ).right,
      ).toMatchObject(exactly(1));
    },
  );

  it("that is wrong breaks a proof", async () => {
    const { proved, laws } = await prove(
      streak(({ left }) => left),
      { seats: 1, options: {} },
      {},
    );
    expect([proved, laws[0].script]).toEqual([
      false,
      expect.stringMatching(/second.*dice 40\n# {3}dice 40\n$/s),
    ]);
  });

  it("gives an estimate where it cannot be tested in full", async () => {
    const counting = smallGame({
      start: { turns: 0 },
      key: () => 0,
      thrown: (context, [face]) => ({
        ...scoring(context, 1),
        turns: context.turns + 1,
        next: face > 3 ? "end" : "turn",
      }),
    });
    expect((await alone(counting)).right).toMatchObject({
      value: expect.closeTo(2, 9),
      exact: false,
      reason: expect.stringContaining("key"),
    });
  });

  it.each([
    ["pig", { target: 8 }, "game"],
    ["big-pig", { target: 8 }, "game"],
    ["yahtzee-chance", {}, "game"],
    ["yacht", {}, "turn"],
  ])("of %s, which the solver trusts, is right in full", async (name, options, horizon) => {
    const game = builtInGames.find((one) => one.name === name);
    const stepper = new Stepper(game, { seats: name.includes("pig") ? 2 : 1, options });
    const start = stepper.start();
    // Yacht's last reroll alone takes a million steps.
    const context = horizon === "turn" ? { ...start.context, rollsLeft: 2 } : start.context;
    const test = new KeyTest(stepper, horizon === "turn" ? aimForPoints(game, 0, "turn") : aimToWin(game));
    const budget = { steps: 1e8, contexts: 1e7, waiting: 1e7 };
    expect(await inSlices(game, test.from({ ...start, context }, budget), () => {})).toBe(true);
  });
});

it("holds a proof to the invariants, even on what the key leaves out", async () => {
  const game = (most) =>
    smallGame({
      dice: [12],
      start: { left: 3 },
      key: ({ left }) => left,
      thrown: (context, [face]) => ({
        ...scoring(context, face),
        left: context.left - 1,
        next: context.left === 1 ? "end" : "throw",
      }),
      invariants: {
        capped: ({ steps }) => steps.at(-1).after.context.scores[0] <= most,
        "is whole": ({ events, steps }) =>
          events.filter(({ type }) => type === "Rolled").length === steps.length - 1,
      },
    });
  const [broken, sound] = await Promise.all(
    [35, 36].map((most) => prove(game(most), { seats: 1, options: {} }, {})),
  );
  expect([sound.proved, sound.invariants, broken.proved]).toEqual([true, ["capped", "is whole"], false]);
  expect(broken.laws.filter(({ held }) => !held)).toMatchObject([
    { law: "capped", script: expect.stringMatching(/(dice 12\n){3}$/) },
  ]);
});

describe("where nobody may win", () => {
  const risking = (thrown, winners) =>
    smallGame({
      first: "choose",
      moves: { bold: () => ({ need: 6, next: "throw" }), shy: () => ({ need: 3, next: "throw" }) },
      thrown,
      winners,
    });
  const relay = risking(
    ({ need, seat, scores }, [face]) =>
      face < need
        ? { next: "end" }
        : seat + 1 < scores.length
          ? { next: "turn" }
          : { isWon: true, next: "end" },
    ({ isWon, scores }) => (isWon ? [...scores.keys()] : []),
  );

  it.each([2, 3])("a game that %i win or lose together is worth that chance", async (players) => {
    expect((await solve(relay, {}, { players })).right).toMatchObject({
      ...exactly((2 / 3) ** players),
      together: true,
    });
  });

  it("the second player is coached for the same chance, and the review ends at it", async () => {
    const state = seated(relay, ["Ann", "Bob"]).move("shy").right.roll([6]).right;
    expect((await state.judge("bold")).right).toMatchObject({ best: "shy", cost: expect.closeTo(1 / 2, 12) });
    const review = (await state.move("shy").right.roll([6]).right.review()).right;
    expect(review.players.map(({ end }) => end)).toEqual([1, 1]);
  });

  it("a rival plays for her own win, and not for the other's loss", async () => {
    // Bob moves. Boldly he wins 1 in 6, and else nobody does. Shyly he wins 4 in 6, and else Ann does.
    const duel = smallGame({
      start: { seat: 1 },
      first: "choose",
      moves: { bold: () => ({ need: 6, next: "throw" }), shy: () => ({ need: 3, next: "throw" }) },
      thrown: ({ need }, [face]) => ({ won: face >= need ? [1] : need === 6 ? [] : [0], next: "end" }),
      winners: ({ won }) => won,
    });
    expect((await solve(duel)).right).toMatchObject(exactly(1 / 3));
    expect((await seated(duel, ["Ann", "Bob"]).advise()).right.moves).toEqual([
      { move: "shy", value: expect.closeTo(2 / 3, 12) },
      { move: "bold", value: expect.closeTo(1 / 6, 12) },
    ]);
  });
});

describe("a turn that stands in for the game", () => {
  const play = (state, ...inputs) =>
    inputs.reduce(
      (now, input) => (typeof input === "string" ? now.move(input) : now.roll(input)).right,
      state,
    );
  const green = [[1], [1], [1]];

  it("never flees into a certain loss, and flees at once into a win", async () => {
    const rivalHasSix = play(
      seated(hoard, ["Ann", "Bob"], { target: 3 }),
      ...green,
      [1, 1, 1],
      "stay",
      ...green,
      [1, 1, 1],
      "flee",
    );
    const holdsFour = play(rivalHasSix, ...green, [1, 1, 1], "stay", ...green, [1, 4, 4]);
    expect((await holdsFour.advise(QUICKLY)).right).toMatchObject({
      moves: [{ move: "stay" }, { move: "flee" }],
      exact: false,
    });
    expect((await holdsFour.judge("flee", QUICKLY)).right.best).toBe("stay");
    expect((await play(holdsFour, "stay", [1], [1, 1, 1]).advise(QUICKLY)).right.moves[0].move).toBe("flee");
  });

  it("looks through a draw from a bag to the throw after it", async () => {
    const state = play(seated(hoard, ["Ann", "Bob"]), ...green, [6, 6, 4]);
    const { best, other } = (await state.why({ goal: "turn" })).right;
    const { figures, words } = [best, other].find(({ move }) => move === "stay");
    // One green die is in hand, and two come from a bag of 3 green, 4 amber and 3 red. Their chances of no fire add up to 20/3.
    const safe = (5 / 6) * (((20 / 3) ** 2 - (3 * 25 + 4 * 16 + 3 * 9) / 36) / 90);
    expect([figures.endChance, words.at(-1)]).toEqual([
      expect.closeTo(1 - safe, 12),
      expect.stringMatching(/^63% of throws end/),
    ]);
  });

  it("values a position the same whatever was asked before", async () => {
    const setup = { seats: 2, options: { target: 4000, minBank: 0 } };
    const chart = chartOf(farkle);
    const start = chart.start(farkle.initialContext(setup), []);
    const later = chart.step(start, { type: "dice", faces: [1, 1, 1, 5, 2, 3] }, []);
    const [used, fresh] = [
      await valuationFor(farkle, setup, {}, { goal: "turn" }),
      await valuationFor({ ...farkle }, setup, {}, { goal: "turn" }),
    ];
    used.value(start, 0);
    expect(used.value(later, 0)).toBe(fresh.value(later, 0));
  });
});

describe("a game that has no value", () => {
  it.each([
    [
      "never ends",
      { thrown: (context, [face]) => ({ ...scoring(context, face), next: "throw" }) },
      /never end/,
    ],
    ["throws no dice", { dice: 0, thrown: () => ({ next: "end" }) }, /1 to 1000 dice/],
    [
      "has a score that is no number",
      { thrown: (context) => ({ ...scoring(context, Number.NaN), next: "end" }) },
      /a score for each seat/,
    ],
    [
      "pays for ever to go on",
      {
        thrown: (context) => ({ ...scoring(context, 1), next: "choose" }),
        moves: { on: () => ({ next: "throw" }), stop: () => ({ next: "end" }) },
      },
      /worth ever more/,
    ],
  ])("is refused if it %s", async (_, parts, cause) => {
    for (const goal of [undefined, "turn"])
      expect((await solve(smallGame(parts), {}, { players: 1, goal, ...QUICKLY })).left?.message).toMatch(
        cause,
      );
  });

  it("is refused if its turns end and it never does", async () => {
    const game = smallGame({ thrown: (context, [face]) => ({ ...scoring(context, face), next: "turn" }) });
    expect((await solve(game, {}, { players: 3 })).left.message).toContain("can never end");
  });
});

describe("a game's own solver", () => {
  const altered = (change) => ({
    ...oneDie,
    solvers: {
      async points(setup) {
        const solver = (await oneDie.solvers.points(setup)).right;
        const open = (table) => ({
          ...solver.open(table),
          isExact: undefined,
          ...change(solver.open(table)),
        });
        return ok({ ...solver, open });
      },
    },
  });
  const overrating = ({ moveValue }) => ({
    moveValue: (context, move) => moveValue(context, move) + (move.type === "roll" ? 0.1 : 0),
  });
  async function brokenBy(game) {
    const laws = lawsOf(game).filter(({ name }) => /ledger|is worth/.test(name));
    const report = await checkGame(game, { runs: 10, seed: 1, laws, shrinks: false });
    return report.laws.map(({ held }) => !held);
  }

  it("is exact without saying so only if that can be checked", async () => {
    const answers = [
      await alone(altered(() => ({}))),
      await alone(altered(overrating)),
      await solve(
        altered(() => ({})),
        {},
        { players: 9 },
      ),
    ];
    expect(answers.map(({ right }) => right.exact)).toEqual([true, false, false]);
  });

  it.each([Number.NaN, undefined, Infinity])("is refused for giving %s", async (value) => {
    const state = seated(
      altered(() => ({ moveValue: () => value })),
      ["Ann"],
    ).roll([2]).right;
    expect((await state.judge("stop")).left.message).toMatch(/solver's moveValue gave .* for stop/);
  });

  it("breaks the laws with a wrong value, unless it owns to an estimate", async () => {
    const saying = (isExact) =>
      altered((valuation) => ({ ...overrating(valuation), isExact: () => isExact }));
    expect([
      await brokenBy(oneDie),
      await brokenBy(saying(true)),
      await brokenBy(altered(overrating)),
      await brokenBy(saying(false)),
    ]).toEqual([
      [false, false],
      [true, true],
      [false, true],
      [false, false],
    ]);
  });
});
