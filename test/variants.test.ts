import { chartOf, legalMovesIn } from "@dicelog/engine";
import { strategyFor, valuationFor } from "@dicelog/solver";
import { solve, startGame, unwrap, variantOf } from "dicelog";
import { assertLaws } from "dicelog/testing";
import { describe, expect, it } from "vitest";
import { plainlyBest } from "../packages/yahtzee/src/solver/plain-planner.js";
import { explore, iterate } from "./support/brute-force.js";
import { designersDesk, plugin } from "./support/plugins.js";

const sum = (faces) => faces.reduce((a, b) => a + b);
const started = (game, setup) => chartOf(game).start(game.initialContext(setup), []);

const PIGS = {
  "forced-doubles": {
    sides: 4,
    outcome: ([a, b]) =>
      a === 1 || b === 1 ? (a === b ? "lose-all" : "lose-turn") : { points: a + b, mustRoll: a === b },
  },
  "three-d3": { dice: 3, sides: 3 },
  blanks: {
    dice: 1,
    outcome: ([face]) =>
      ["lose-turn", 0, { points: 0, mustRoll: true }, 3, { points: 2, mustRoll: true }, 500][face - 1],
  },
  "forced-to-risk": {
    dice: 1,
    sides: 4,
    outcome: ([face]) => ["lose-turn", "lose-turn", 2, { points: 1, mustRoll: true }][face - 1],
  },
  "no-losses": { dice: 1, sides: 2, outcome: sum },
  "all-or-nothing": { dice: 1, sides: 10, outcome: ([face]) => (face < 7 ? "lose-all" : face - 6) },
};

describe.each(Object.entries(PIGS))("the Pig %s", (name, changes) => {
  const game = variantOf("pig", { name, ...changes });
  const target = 11;
  const setup = { seats: 2, options: { target } };
  // Past the target, and past where these bots pass, all points count as the same.
  const keyOf = ({ value, context: { banks, seat, points } }) =>
    `${value} ${banks} ${seat} ${Math.min(points, target)}`;
  const payoff = ({ banks }) => Number(banks[0] >= target);

  it("has the value that brute force finds, in every position", async () => {
    const nodes = explore(game, started(game, setup), keyOf);
    iterate(nodes, payoff, ({ seat }, values) => (seat === 0 ? Math.max : Math.min)(...values));
    const valuation = await valuationFor(game, setup, {});
    // Where rolling on is safe, brute force cannot tell it from a win.
    const checked = name === "no-losses" ? nodes.slice(0, 1) : nodes;
    expect(
      Math.max(...checked.map(({ state, value }) => Math.abs(valuation.value(state, 0) - value))),
    ).toBeLessThan(1e-8);
  });

  it("has the odds that brute force finds", async () => {
    const bots = [
      await strategyFor(game, setup, "hold-at-5", {}),
      await strategyFor(game, setup, "optimal", {}),
    ];
    const obedient = {
      ...game,
      moves: (context) => [bots[context.seat].choose(context, () => game.moves(context))],
    };
    const nodes = explore(obedient, started(game, setup), keyOf);
    iterate(nodes, payoff, (_, [value]) => value);
    expect(unwrap(await game.odds(setup, bots))[0]).toBeCloseTo(nodes[0].value, 8);
  });

  it("keeps the laws", () => assertLaws(game, { runs: 4, seed: 2 }));
});

const without = (...boxes) => Object.fromEntries(boxes.map((box) => [box, null]));
const FEW = without(
  "ones",
  "twos",
  "threes",
  "fours",
  "three-of-a-kind",
  "four-of-a-kind",
  "small-straight",
  "large-straight",
);
const odds = (dice) => sum(dice.map((face) => (face % 2) * face));

const CARDS = {
  "short-four": [
    "yahtzee",
    { rolls: 4, upperNeeded: 30, upperBonus: 20, yahtzeeBonus: 7, boxes: { ...FEW, chance: odds } },
  ],
  "one-roll": [
    "yacht",
    {
      rolls: 1,
      upperBonus: 10,
      yahtzeeBonus: 30,
      boxes: { ...without("ones", "choice"), sixes: odds, "Odd Ones": odds },
    },
  ],
  "no-yahtzee": ["yahtzee", { rolls: 2, boxes: { ...FEW, yahtzee: null } }],
};

describe.each(Object.entries(CARDS))("the scorecard %s", (name, [base, changes]) => {
  const game = variantOf(base, { name, ...changes });
  it("keeps the laws", () => assertLaws(game, { runs: 12, seed: 2 }));
});

it("solves a small card with its own rolls, bonuses and boxes as brute force does", async () => {
  const boxes = { ...FEW, ...without("fives", "full-house", "chance") };
  const game = variantOf(variantOf("yahtzee", { name: "first", rolls: 4, boxes }), {
    name: "tiny",
    upperNeeded: 18,
    yahtzeeBonus: 7,
  });
  const setup = { seats: 1, options: { joker: "forced" } };
  const keyOf = ({ value, context: { cards, hand, aside, rollsLeft } }) =>
    `${value} ${cards[0].points} ${cards[0].total} ${rollsLeft} ${value === "choosing" ? hand : aside}`;
  // Its own chart, unwatched, since millions of steps are taken.
  const nodes = explore({ ...game, isBuiltIn: true }, started(game, setup), keyOf);
  iterate(
    nodes,
    ({ cards }) => cards[0].total,
    (_, values) => Math.max(...values),
  );
  expect(unwrap(await solve(game)).value).toBeCloseTo(nodes[0].value, 9);
});

it("has a card with no changes worth what its base is", async () => {
  expect(unwrap(await solve(variantOf("yahtzee", { name: "same" }), { joker: "free" })).value).toBeCloseTo(
    254.5896,
    4,
  );
});

it("plans a turn without the kernel as greedy does with it", async () => {
  const game = variantOf("yahtzee", { name: "same", rolls: 4 });
  const setup = { seats: 1, options: { joker: "forced" } };
  const greedy = await strategyFor(game, setup, "greedy", {});
  let state = started(game, setup);
  for (let die = 0; state.awaits !== "nothing"; ) {
    const legal = legalMovesIn(game, state);
    const faces = Array.from(
      { length: game.standing(state.context).diceWanted },
      () => 1 + (((die++) ** 2 % 31) % 6),
    );
    const move = legal.length > 0 && greedy.choose(state.context, () => legal);
    if (move) expect(plainlyBest(state.context, legal)).toEqual(move);
    state = chartOf(game).step(state, move || { type: "dice", faces }, []);
  }
});

it.each([
  [
    "yatzy",
    { boxes: { odds, evens: (dice) => sum(dice) - odds(dice) } },
    "greedy",
    "limit of 16 boxes, and big has 17",
  ],
  ["yacht", { rolls: 11 }, "greedy", "limit of 10 rolls a turn"],
  ["yacht", { boxes: { choice: () => 5000 } }, "greedy", "limit of 1,000 points"],
  ["pig", { dice: 9, sides: 6 }, "hold-at-20", "up to 2,000,000 ways"],
])("plays past a limit of the solver, and names it (%#)", async (base, changes, bot, limit) => {
  const game = variantOf(base, { name: "big", ...changes });
  const start = (players) => unwrap(startGame(game, { players, seed: "1" })).advance();
  expect(unwrap(await start([`bot:${bot}`])).awaits).toBe("nothing");
  const advice = unwrap(await unwrap(await start(["Ann", "Bob"])).advise({ effort: 0.001 }));
  expect(advice).toMatchObject({ method: "learned", reason: expect.stringContaining(limit) });
});

it.each([
  ["pigg", {}, "Did you mean pig?"],
  ["yahtzee-chance", {}, "the base must be a Pig, a scorecard with decisions"],
  ["pig", { rolls: 4 }, 'changes has no member "rolls"'],
  ["pig", { sides: 1 }, "changes.sides must be a whole number from 2 to 1,000"],
  ["pig", { outcome: () => "lose turn" }, 'outcome([1,1]) must give "lose-turn"'],
  ["pig", { outcome: () => ({ points: 2, mustroll: true }) }, "outcome([1,1]) must give"],
  ["yacht", { name: undefined }, "changes.name must be"],
  ["yacht", { boxes: { chance: null } }, 'yacht has no box "chance" to remove. Did you mean choice?'],
  ["yacht", { boxes: { half: (dice) => dice[0] / 2 } }, "boxes.half([1,1,1,1,1]) must give a whole number"],
  ["yacht", { boxes: { luck: () => Math.floor(99 * Math.random()) } }, "does not always give the same"],
])("refuses faulty changes to %s at once (%#)", (base, changes, message) => {
  expect(() => variantOf(base, { name: "faulty", ...changes })).toThrow(message);
});

it("gives a house rule its base's commands, and an edited one its own answers", () => {
  const { json, run, edit } = designersDesk();
  const on = (line) => `${line} ${plugin("house-rules")}`;
  expect(json(on("score yahtzee-four 22333"))["full-house"]).toBe(25);
  expect(json(on("advise yahtzee-four --hand 11346 --rerolls 3")).moves[0].value).toBeGreaterThan(300);
  expect(
    run(on("play pig-doubles --players Ann,Bob --dice 2,2,2,3 --target 30 --coach"), "n\n").stdout,
  ).toMatch(/must be rolled again.*Coach: Rolling was better/s);
  const { value } = json(on("solve pig-doubles --target 30"));
  expect(
    json(on("odds pig-doubles --target 30 --players bot:optimal,bot:optimal")).winChances[0],
  ).toBeCloseTo(value, 8);
  edit("house-rules/house-rules.mjs", "mustRoll: true", "mustRoll: false");
  expect(json(on("solve pig-doubles --target 30")).value).toBe(json("solve pig --target 30").value);
  expect(json("solve pig --target 30").value).not.toBeCloseTo(value, 4);
});
