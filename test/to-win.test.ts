import { builtInGames } from "@dicelog/api";
import { adviceFor } from "@dicelog/coach";
import { chartOf, diceStream, drawFaces, legalMovesIn } from "@dicelog/engine";
import { range, sum } from "@dicelog/engine/basics";
import { explainerFor, strategyFor, valuationFor } from "@dicelog/solver";
import { expect, it } from "vitest";
import { explore, iterate } from "./support/brute-force.js";
import { desk } from "./support/cli.js";
import { solving } from "./support/tables.js";

const yahtzee = builtInGames.find(({ name }) => name === "yahtzee");
const BOXES = Object.keys(yahtzee.scoreHand([1, 1, 1, 1, 1]));

/** A card by all that bears on the rest of the game. */
function card(open, upper, yahtzeeBox, total) {
  const filled = BOXES.reduce((mask, box, place) => (open.includes(box) ? mask : mask | (1 << place)), 0);
  const points = BOXES.map((box) => (open.includes(box) ? null : 0));
  return { filled, upper, bonusIsOpen: yahtzeeBox === 50, points, upperBonus: 0, yahtzeeBonus: 0, total };
}

function stateOf(cards, seat, hand, rollsLeft, joker = "forced") {
  const turnsLeft = sum(cards.map(({ points }) => points.filter((cell) => cell === null).length));
  const setup = { seats: cards.length, options: { joker } };
  const context = { ...yahtzee.initialContext(setup), cards, seat, turnsLeft, hand, rollsLeft };
  return {
    setup,
    state:
      hand.length > 0
        ? { value: "choosing", awaits: "move", context }
        : { value: "rolling", awaits: "dice", context },
  };
}

const forWinning = async (setup) => await valuationFor(yahtzee, setup, solving, { goal: "win" });

it.each([
  [
    card(["chance"], 56, 0, 173),
    card([], 56, 0, 193),
    "33456",
    1,
    ["score chance", 1],
    ["keep 4 5 6", 0.777777778],
  ],
  [
    card(["chance"], 56, 0, 173),
    card(["yahtzee"], 56, 0, 199),
    "44566",
    1,
    ["keep 4 5 6 6", 0.238492839],
    ["score chance", 0],
  ],
  [
    card(["fours", "full-house"], 39, 50, 206),
    card(["large-straight"], 63, 0, 210),
    "15666",
    0,
    ["score full-house", 0.612772966],
    ["score fours", 0.281212044],
  ],
  [
    card(["threes", "four-of-a-kind", "large-straight"], 40, 50, 192),
    card(["sixes", "four-of-a-kind", "large-straight"], 46, 0, 143),
    "24446",
    0,
    ["score four-of-a-kind", 0.638326866],
    ["score threes", 0.530230525],
  ],
])("has the reference values of endgame %#", async (mover, rival, hand, rerolls, best, forPoints) => {
  const { setup, state } = stateOf([mover, rival], 0, [...hand].map(Number), rerolls);
  const { moves } = adviceFor(yahtzee, await forWinning(setup), state);
  const near = ([move, value]) => ({ move, value: expect.closeTo(value, 8) });
  expect([moves[0], moves.find(({ move }) => move === forPoints[0])]).toEqual([near(best), near(forPoints)]);
});

it.each([
  ["forced", [card(["fours"], 55, 50, 200), card(["large-straight"], 63, 50, 205)], 0],
  ["free", [card(["yahtzee"], 63, 0, 190), card(["twos", "full-house"], 59, 50, 170)], 1],
  ["none", [card([], 0, 0, 120), card([], 0, 0, 120), card(["chance"], 0, 0, 100)], 2],
])("agrees with brute force through the chart, under the %s Joker", async (joker, cards, seat) => {
  const { setup, state } = stateOf(cards, seat, [], 3, joker);
  const keyOf = ({ awaits, context }) =>
    `${awaits} ${context.cards.map(({ filled, total, upper, bonusIsOpen }) => [filled, total, upper, bonusIsOpen])} ${context.rollsLeft} ${awaits === "move" ? context.hand : context.aside}`;
  const nodes = explore(yahtzee, state, keyOf);
  const shareOf = (context) => {
    const totals = context.cards.map(({ total }) => total);
    return totals[seat] < Math.max(...totals)
      ? 0
      : 1 / totals.filter((total) => total === totals[seat]).length;
  };
  iterate(nodes, shareOf, (context, values) => (context.seat === seat ? Math.max : Math.min)(...values));
  const valuation = await forWinning(setup);
  expect([nodes[0].value > 0.01, nodes[0].value < 0.99, valuation.isExact(state)]).toEqual([
    true,
    true,
    true,
  ]);
  const worst = nodes.reduce(
    (most, node) => Math.max(most, Math.abs(valuation.value(node.state, seat) - node.value)),
    0,
  );
  expect(worst).toBeLessThan(1e-9);
});

it("has distributions and prospects that agree with the table of points, and with simulation", async () => {
  const setup = { seats: 2, options: { joker: "forced" } };
  const points = await valuationFor(yahtzee, setup, solving);
  const explainer = await explainerFor(yahtzee, setup, solving);
  const own = card(["threes", "fives", "full-house", "chance", "small-straight"], 41, 50, 150);
  const { state } = stateOf([own], 0, [2, 3, 3, 5, 6], 2);
  const move = { type: "keep", faces: [3, 3] };
  const { figures, endings } = explainer.ofMove(state.context, move, points);
  expect(own.total + figures.pointsNow + figures.pointsLater).toBeCloseTo(
    points.moveValue(state.context, move),
    9,
  );

  const chart = chartOf(yahtzee);
  const dice = diceStream("why");
  const games = range(20_000).map(() => {
    const events = [];
    let now = chart.step(state, move, events);
    while (now.awaits !== "nothing") {
      const input =
        now.awaits === "dice"
          ? { type: "dice", faces: drawFaces(dice, yahtzee.standing(now.context).diceWanted) }
          : points.bestMove(now.context);
      now = chart.step(now, input, events);
    }
    return { box: events.find(({ type }) => type === "Scored").box, card: now.context.cards[0] };
  });
  // Four standard errors, at the most.
  const expectShare = (fits, chance) =>
    expect(Math.abs(games.filter(fits).length / games.length - chance)).toBeLessThan(0.015);
  for (const { box, chance } of endings) expectShare((game) => game.box === box, chance);
  expectShare((game) => game.card.upperBonus > 0, figures.upperBonusChance);

  // Against finished rivals, the estimate is the chance of passing a line, with this one turn played for that.
  const finished = [card([], 0, 0, 260), card([], 0, 0, 100)];
  const three = stateOf([...finished, own], 2, [2, 3, 3, 5, 6], 2);
  const chance = (await forWinning(three.setup)).moveValue(three.state.context, move);
  const forPoints = games.filter((game) => game.card.total > 260).length / games.length;
  expect(chance - forPoints).toSatisfy((gain) => gain > -0.015 && gain < 0.05);
});

it("plays for points once the game is decided", async () => {
  const { setup, state } = stateOf([card(["chance"], 0, 0, 300), card([], 0, 0, 100)], 0, [1, 2, 5, 6, 6], 2);
  const bot = await strategyFor(yahtzee, setup, "to-win", solving);
  expect(bot.choose(state.context, () => legalMovesIn(yahtzee, state))).toEqual({
    type: "keep",
    faces: [5, 6, 6],
  });
});

it.each([
  ["yahtzee", "bot:to-win,bot:greedy"],
  ["yacht", "bot:to-win,bot:random,bot:optimal"],
])("has a ledger that adds up to the result in %s for %s", (game, seats) => {
  const { run, json } = desk();
  run(`play ${game} --players ${seats} --seed 4`);
  const { unit, exact, players, decisions, rolls } = json("review --goal win");
  const { winners } = json("replay");
  expect([unit, exact, players[0].cost, decisions[0].exact, decisions.at(-1).exact]).toEqual([
    "win-chance",
    false,
    0,
    false,
    true,
  ]);
  for (const [seat, { start, luck, cost, rivals, end }] of players.entries()) {
    expect(end).toBe(winners.includes(seat) ? 1 / winners.length : 0);
    expect(start + luck - cost + rivals).toBeCloseTo(end, 7);
    expect(sum(rolls.filter(({ player }) => player === seat).map((roll) => roll.luck))).toBeCloseTo(luck, 7);
    if (players.length === 2) expect(rivals).toBeCloseTo(players[1 - seat].cost - players[1 - seat].luck, 7);
  }
});
