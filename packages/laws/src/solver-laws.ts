import { adviceFor, reviewOf } from "@dicelog/coach";
import { legalMovesIn, openMatch, outcomeOf } from "@dicelog/engine";
import { getOrCreate, itemAt, unlessRefused } from "@dicelog/engine/basics";
import {
  type ChartState,
  ensure,
  ensureSame,
  type Game,
  hasDecisions,
  linesOf,
  type Setup,
  setupOf,
  signOf,
  watched,
} from "@dicelog/engine/game";
import { bestPlayBy, type Solving, shareOf, solvedValuationFor, type Valuation } from "@dicelog/solver";
import { type Budget, chartSolver, inconsistencyAt, Stepper } from "@dicelog/solver/chart";
import type { LawsByName } from "./law.js";
import type { Playthrough } from "./playthrough.js";

/** Solvers stop sweeping at about 1e-10, and their errors add up over a game. */
const ROUNDING = 1e-7;

/** Each position means planning a turn, so each game is tried at only this many. */
const POSITIONS_TRIED = 10;
/** Three six-sided dice. Averaging over more would take longer than all the other laws. */
const MOST_THROWS_AVERAGED = 216;

/** A game is solved from its chart in the first few set-ups that come, and only if that takes about a second. */
const FROM_CHART = {
  setups: 8,
  budget: { positions: 100_000, edges: 600_000, waiting: 100_000, steps: 600_000 } satisfies Budget,
};

async function fromChart(game: Game, setup: Setup): Promise<Valuation> {
  const solver = chartSolver(game, setup, setup.seats === 1 ? "points" : "win", FROM_CHART.budget);
  return solver.open(await solver.solve(() => {}));
}

function someStates(
  { steps, spot }: Playthrough,
  fits: (state: ChartState) => boolean,
): readonly ChartState[] {
  const states = steps.map(({ after }) => after).filter(fits);
  return states.slice(spot % states.length).slice(0, POSITIONS_TRIED);
}

/** These laws say nothing about a set-up that cannot be solved to its end, such as Pig alone. */
export function solverLaws(game: Game, solving: Solving): LawsByName {
  if (!hasDecisions(game) || game.secrets) return {};
  const goal = game.solvers.points ? "points" : game.solvers.win && "win";
  const charted = new Map<string, Promise<Valuation | undefined>>();

  function valuationOf({ header }: Playthrough): Promise<Valuation | undefined> | undefined {
    const setup = setupOf(header);
    if (goal)
      return unlessRefused(solvedValuationFor(game, setup, solving, goal)).then((solved) =>
        solved && "refusal" in solved ? undefined : solved,
      );
    const name = JSON.stringify(setup);
    if (setup.seats > 2 || (charted.size === FROM_CHART.setups && !charted.has(name))) return undefined;
    return getOrCreate(charted, name, () => unlessRefused(fromChart(game, setup)));
  }

  return {
    async "a review's ledger adds up to the result"(playthrough) {
      const valuation = await valuationOf(playthrough);
      if (!valuation) return;
      const match = openMatch(linesOf(playthrough.events), [game]);
      const { players, finished, unit } = await reviewOf(match, valuation);
      const { winners, scores } = outcomeOf(match);
      const { contest = "rivals" } = valuation;
      const isZeroSum = unit === "win-chance" && players.length === 2 && contest === "rivals";
      for (const [seat, { start, luck, cost, end, rivals }] of players.entries()) {
        const rival = isZeroSum ? itemAt(players, 1 - seat) : undefined;
        const others = rival ? rival.cost - rival.luck : rivals;
        ensure(
          Math.abs(start + signOf(valuation) * (luck - cost + others) - end) < ROUNDING,
          `the ledger of player ${seat} adds up`,
        );
        const result = unit === "points" ? scores[seat] : shareOf(winners, seat, contest);
        if (finished) ensureSame(end, result, `the last value of player ${seat}`);
      }
    },

    async "a position is worth its best move, or the mean of its throws"(playthrough) {
      const valuation = await valuationOf(playthrough);
      if (!valuation) return;
      const stepper = new Stepper(game, setupOf(playthrough.header));
      const fits = (state: ChartState): boolean =>
        state.awaits === "move" ||
        (state.awaits === "dice" && stepper.throwsIn(state).size <= MOST_THROWS_AVERAGED);
      for (const state of someStates(playthrough, fits)) {
        if (valuation.admitsEstimate?.(state) ?? !valuation.isExact(state)) continue;
        const flaw = watched(game, "its solver", false, () => inconsistencyAt(stepper, valuation, state));
        if (flaw) throw new Error(flaw);
      }
    },

    async "the optimal bot plays the first move advised"(playthrough) {
      const valuation = await valuationOf(playthrough);
      if (!valuation) return;
      for (const state of someStates(playthrough, ({ awaits }) => awaits === "move")) {
        const move = bestPlayBy(valuation).choose(state.context, () => legalMovesIn(game, state), state);
        ensureSame(
          game.notation.format(move),
          adviceFor(game, valuation, state).moves[0]?.move,
          "the optimal move",
        );
      }
    },
  };
}
