import { legalMovesIn } from "@dicelog/engine";
import { strategyFor, valuationFor } from "@dicelog/solver";
import { expect, it } from "vitest";
import { explore, iterate } from "../../../../test/support/brute-force.js";
import { solving } from "../../../../test/support/tables.js";
import { yahtzeeGames } from "../games.js";

const [yahtzee, yatzy, yacht] = yahtzeeGames;
const FORCED = { joker: "forced" };
const FREE = { joker: "free" };

it.each([
  [yahtzee, FREE, 254.5896],
  [yahtzee, FORCED, 254.5877],
  [yahtzee, { joker: "none" }, 245.8708],
  [yatzy, {}, 248.44],
  [yacht, {}, 166.9551],
])("$name is worth the published score (%#)", async (game, options, score) => {
  const setup = { seats: 1, options };
  const valuation = await valuationFor(game, setup, solving);
  expect(valuation.value({ awaits: "dice", context: game.initialContext(setup) }, 0)).toBeCloseTo(score, 4);
});

/** The start of a turn on a card that is full but for these boxes. */
function endgame(game, options, open, points) {
  const boxes = Object.keys(game.scoreHand([1, 1, 1, 1, 1])).filter((box) => !open.includes(box));
  const filled = boxes.map((box) => `${box}=${points[box] ?? (/^cho?/.test(box) ? 5 : 0)}`).join();
  const { state } = game.parsePosition({ hand: "11111", filled }, options);
  return { value: "rolling", awaits: "dice", context: { ...state.context, rollsLeft: 3 } };
}

const NEAR_BONUS = { fours: 12, fives: 20, sixes: 24 };

it.each([
  [yahtzee, FORCED, ["twos", "large-straight"], { ...NEAR_BONUS, yahtzee: 50 }],
  [yahtzee, FREE, ["twos", "large-straight"], { ...NEAR_BONUS, yahtzee: 50 }],
  [yahtzee, FORCED, ["full-house", "yahtzee"], NEAR_BONUS],
  [yatzy, {}, ["ones", "threes"], NEAR_BONUS],
  [yacht, {}, ["sixes", "big-straight"], {}],
])(
  "$name agrees with brute force through the chart, in every position of endgame %#",
  async (game, options, open, points) => {
    const keyOf = ({
      awaits,
      context: {
        cards: [card],
        hand,
        aside,
        rollsLeft,
      },
    }) =>
      `${awaits} ${card.filled} ${card.upper} ${card.total} ${rollsLeft} ${awaits === "move" ? hand : aside}`;
    const nodes = explore(game, endgame(game, options, open, points), keyOf);
    iterate(
      nodes,
      ({ cards }) => cards[0].total,
      (_, values) => Math.max(...values),
    );
    const valuation = await valuationFor(game, { seats: 1, options }, solving);
    expect(nodes.length).toBeGreaterThan(3000);
    expect(nodes.filter(({ state, value }) => !(Math.abs(valuation.value(state, 0) - value) < 1e-9))).toEqual(
      [],
    );
  },
);

it("has greedy play for this turn's points alone", async () => {
  const start = endgame(yahtzee, FORCED, ["twos", "full-house", "small-straight"], {
    ...NEAR_BONUS,
    yahtzee: 50,
  });
  const hasScored = ({ cards }) => cards[0] !== start.context.cards[0];
  const oneTurn = {
    ...yahtzee,
    standing: (context) => (hasScored(context) ? { diceWanted: 0 } : yahtzee.standing(context)),
    moves: (context) => (hasScored(context) ? [] : yahtzee.moves(context)),
  };
  const keyOf = ({ awaits, context }) =>
    hasScored(context)
      ? `${awaits} ${context.entry.points}`
      : `${awaits} ${context.rollsLeft} ${awaits === "move" ? context.hand : context.aside}`;
  const nodes = explore(oneTurn, start, keyOf);
  iterate(
    nodes,
    ({ entry }) => entry.points,
    (_, values) => Math.max(...values),
  );
  const greedy = await strategyFor(yahtzee, { seats: 1, options: FORCED }, "greedy");
  const decisions = nodes.filter(({ state }) => state.awaits === "move" && !hasScored(state.context));
  expect(decisions).toHaveLength(3 * 252);
  for (const { state, next, value } of decisions) {
    const firstBest = legalMovesIn(yahtzee, state)[next.findIndex((node) => node.value > value - 1e-10)];
    expect(greedy.choose(state.context)).toEqual(firstBest);
  }
});
