// One row of the learning benchmark, as JSON: node learning-runs.mjs ROW EFFORT
import { builtInGames } from "@dicelog/api";
import { getOrCreate, itemAt } from "@dicelog/engine/basics";
import { findGame, parseOptions, signOf, strategyNamed } from "@dicelog/engine/game";
import { bestPlayBy, meanInterval, RunningMean, shareOf, valuationFor } from "@dicelog/solver";
import { learner, Stepper } from "@dicelog/solver/chart";
import cantStop from "../examples/cant-stop/cant-stop.mjs";
import qwixx from "../examples/qwixx/qwixx.mjs";
import { learnByHand } from "./baselines/cant-stop-by-hand.mjs";

/**
 * @typedef {import("@dicelog/engine/game").ChartState} State
 * @typedef {import("@dicelog/engine/game").Strategy} Strategy
 * @typedef {{ game: string, seats: number, games: number, rival?: string, isSolved?: true, options?: Record<string, string> }} Row
 */

/** @type {Record<string, Row>} */
const ROWS = {
  "cant-stop-alone": { game: "cant-stop", seats: 1, games: 4000 },
  "cant-stop": { game: "cant-stop", seats: 2, games: 4000, rival: "rule-of-28" },
  qwixx: { game: "qwixx", seats: 2, games: 1500, rival: "tidy" },
  pig: { game: "pig-one-die", seats: 2, games: 60_000, rival: "exact", isSolved: true },
  farkle: { game: "farkle", seats: 2, games: 10_000, rival: "planner" },
  yahtzee: { game: "yahtzee", seats: 1, games: 300, isSolved: true, options: { joker: "none" } },
  "shut-the-box": { game: "shut-the-box", seats: 1, games: 10_000, isSolved: true },
};

/**
 * Farkle for the most points from each turn, as `bot:greedy` plays it, but remembered from one turn to the next.
 * @param {Stepper} stepper
 * @returns {Strategy}
 */
function farklePlanner(stepper) {
  const known = new Map();
  /** @type {(from: State, input: import("@dicelog/engine/game").Move) => number} */
  function worthAfter(from, input) {
    const { seat, scores } = stepper.game.standing(from.context);
    const state = stepper.step(from, input);
    if (stepper.passesTurn || state.awaits === "nothing")
      return itemAt(stepper.game.standing(state.context).scores, seat) - itemAt(scores, seat);
    const { points, left, hand } = Object(stepper.game.position(state.context).turn);
    if (points > 20_000) return points;
    return getOrCreate(known, `${state.value} ${points} ${left} ${hand} ${scores[seat] === 0}`, () =>
      state.awaits === "move"
        ? Math.max(...stepper.movesIn(state).map((move) => worthAfter(state, move)))
        : [...stepper.throwsIn(state).all].reduce(
            (mean, { event, chance }) => mean + chance * worthAfter(state, event),
            0,
          ),
    );
  }
  return {
    choose: (_, moves, state) =>
      moves().reduce((best, move) =>
        state && worthAfter(state, move) > worthAfter(state, best) ? move : best,
      ),
  };
}

/** @type {(row: Row, effort: number) => Promise<object>} */
async function measured({ game: name, seats, games, rival = "", isSolved, options = {} }, effort) {
  const game = findGame([...builtInGames, cantStop, qwixx], name);
  const setup = { seats, options: parseOptions(game, options) };
  const solver = learner(game, setup, seats === 1 ? "points" : "win", effort);
  const start = performance.now();
  const learned = solver.open(await solver.solve(() => {}));
  const seconds = (performance.now() - start) / 1000;

  const stepper = new Stepper(game, setup, { isAudited: false });
  const exact = isSolved && bestPlayBy(await valuationFor(game, setup, {}));
  const own = bestPlayBy(learned);
  const other =
    rival === "planner" ? farklePlanner(stepper) : (strategyNamed(game.bots, rival) ?? exact ?? own);
  const [results, times, blames] = [new RunningMean(), new RunningMean(), new RunningMean()];

  /** Also notes how often the coach would call the truly best move a mistake. @param {State} state */
  function ownMove(state) {
    const choiceOf = (/** @type {Strategy} */ player) =>
      player.choose(state.context, () => stepper.movesIn(state), state);
    const before = performance.now();
    const move = choiceOf(own);
    times.add(1000 * (performance.now() - before));
    if (!exact || stepper.movesIn(state).length === 1) return move;
    const gap =
      learned.moveValue(state.context, move, state) -
      learned.moveValue(state.context, choiceOf(exact), state);
    blames.add(Number(signOf(learned) * gap > (learned.margin ?? 0)));
    return move;
  }

  while (results.trials < games) {
    const seat = results.trials % seats;
    let state = stepper.start();
    while (state.awaits !== "nothing") {
      const now = state;
      const isOwn = game.standing(now.context).seat === seat;
      const decide = () =>
        isOwn ? ownMove(now) : other.choose(now.context, () => stepper.movesIn(now), now);
      state = stepper.step(now, now.awaits === "dice" ? stepper.anyInput(now) : decide());
    }
    results.add(
      seats === 1
        ? itemAt(game.standing(state.context).scores, 0)
        : 100 * shareOf(stepper.winners ?? [], seat, "rivals"),
    );
  }
  const [, high] = meanInterval(results.mean, results.deviation, games);
  return {
    result: `${results.mean.toFixed(2)} ± ${(high - results.mean).toFixed(2)}`,
    blamed:
      exact &&
      `${(100 * blames.mean).toFixed(2)}% of best moves blamed, at a margin of ${learned.margin?.toPrecision(2)}`,
    games: learned.gamesLearnedFrom,
    seconds,
    decisionMicroseconds: times.mean,
  };
}

const [name = "", effort] = process.argv.slice(2);
const row = ROWS[name];
console.log(JSON.stringify(row ? await measured(row, Number(effort)) : learnByHand(30_000 * Number(effort))));
