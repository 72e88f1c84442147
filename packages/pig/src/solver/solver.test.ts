import { chartOf } from "@dicelog/engine";
import { orRefuse } from "@dicelog/engine/basics";
import { strategyFor, valuationFor } from "@dicelog/solver";
import { describe, expect, it } from "vitest";
import { explore, iterate } from "../../../../test/support/brute-force.js";
import { pigGames } from "../games.js";

const [pig, oneDie] = pigGames;
const solving = {};
const setupFor = (target, seats = 2) => ({ seats, options: { target } });

function started(game, target) {
  return chartOf(game).start(game.initialContext(setupFor(target)), []);
}

async function oddsOf(game, target, ...bots) {
  const strategies = await Promise.all(
    bots.map(async (bot) => await strategyFor(game, setupFor(target), bot, solving)),
  );
  return game.odds(setupFor(target), strategies);
}

it.each([
  [oneDie, 0.530593],
  [pig, 0.519559],
])("$name is worth the published chance", async (game, chance) => {
  const valuation = await valuationFor(game, setupFor(100), solving);
  expect(valuation.value(started(game, 100), 0)).toBeCloseTo(chance, 6);
  expect(orRefuse(await oddsOf(game, 100, "optimal", "optimal"))[0]).toBeCloseTo(chance, 6);
});

it.each([
  [oneDie, "hold-at-20-or-goal", "hold-at-20-or-goal", 0.534698],
  [pig, "hold-at-20", "hold-at-20", 0.517104],
  [pig, "optimal", "hold-at-20", 0.594398],
])("$name has the known odds (%#)", async (game, first, second, chance) => {
  expect(orRefuse(await oddsOf(game, 100, first, second))[0]).toBeCloseTo(chance, 6);
});

describe.each(pigGames)("$name, against brute force through the chart", (game) => {
  const keyOf = ({ value, context: { banks, seat, points } }) => `${value} ${banks} ${seat} ${points}`;

  it.each([1, 9, 17])("has the same value in every position to %i", async (target) => {
    // Rolling on with a win in hand never ends, so past the target all points count as the same.
    const capped = (state) => {
      const { banks, seat, points } = state.context;
      return keyOf({ ...state, context: { banks, seat, points: Math.min(points, target - banks[seat]) } });
    };
    const nodes = explore(game, started(game, target), capped);
    iterate(
      nodes,
      ({ banks }) => Number(banks[0] >= target),
      ({ seat }, values) => (seat === 0 ? Math.max : Math.min)(...values),
    );
    const valuation = await valuationFor(game, setupFor(target), solving);
    expect(
      Math.max(...nodes.map(({ state, value }) => Math.abs(valuation.value(state, 0) - value))),
    ).toBeLessThan(1e-9);
  });

  it.each([
    ["hold-at-9", "hold-at-14-or-goal"],
    ["optimal", "hold-at-20"],
  ])("gives the same odds for %s against %s", async (...names) => {
    const bots = await Promise.all(
      names.map(async (name) => await strategyFor(game, setupFor(24), name, solving)),
    );
    const obedient = {
      ...game,
      moves: (context) => [bots[context.seat].choose(context, () => game.moves(context))],
    };
    const nodes = explore(obedient, started(game, 24), keyOf);
    iterate(
      nodes,
      ({ banks }) => Number(banks[0] >= 24),
      (_, [value]) => value,
    );
    expect(orRefuse(await oddsOf(game, 24, ...names))[0]).toBeCloseTo(nodes[0].value, 9);
  });
});

it("refuses one player, a larger target and endless turns", async () => {
  expect((await pig.solvers.win(setupFor(100, 1))).left.message).toContain("two players");
  expect((await pig.solvers.win(setupFor(201))).left.message).toContain("up to 200");
  expect((await oddsOf(pig, 100, "hold-at-5000", "hold-at-20")).left.message).toContain("pass by 1000");
});
