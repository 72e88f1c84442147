import { adviceFor, bestPlayBy, reviewOf, type Solving, signOf, valuationFor } from "@dicelog/analysis";
import { legalMovesIn, openMatch, outcomeOf } from "@dicelog/engine";
import { unlessRefused } from "@dicelog/engine/basics";
import { ensure, ensureSame, type Game, linesOf, setupOf, type Valuation } from "@dicelog/engine/game";
import type { LawsByName } from "./law.js";
import type { Playthrough } from "./playthrough.js";

const ROUNDING = 1e-7;

/** Each decision means planning a turn, so each game gives advice on this many. */
const ADVISED_MOVES = 10;

/** For a game's own solver. They say nothing about a game that it does not cover, such as Pig alone. */
export function solverLaws(game: Game, solving: Solving): LawsByName {
  const goal = game.solvers.points ? "points" : game.solvers.win && "win";
  if (!goal) return {};

  function valuationOf({ header }: Playthrough): Promise<Valuation | undefined> {
    return unlessRefused(valuationFor(game, setupOf(header), solving, { goal }));
  }

  return {
    async "a review's ledger adds up to the result"(playthrough) {
      const valuation = await valuationOf(playthrough);
      if (!valuation) return;
      const { events } = playthrough;
      const match = openMatch(linesOf(events), [game]);
      const { players, decisions, finished, unit } = await reviewOf(match, valuation);
      const { winners, scores } = outcomeOf(match);
      for (const [seat, { start, luck, cost, end, rivals }] of players.entries()) {
        const rival = (unit === "win-chance" && players[1 - seat]) || { luck: 0, cost: 0 };
        const others = players.length > 2 ? (rivals ?? 0) : rival.cost - rival.luck;
        ensure(
          Math.abs(start + signOf(valuation) * (luck - cost) + others - end) < ROUNDING,
          `the ledger of player ${seat} adds up`,
        );
        const result = unit === "points" ? scores[seat] : Number(winners.includes(seat)) / winners.length;
        if (finished) ensureSame(end, result, `the last value of player ${seat}`);
      }
      ensure(
        decisions.every(({ cost }) => cost >= 0),
        "no move is better than the best",
      );
    },

    async "the optimal bot plays the first move advised"(playthrough) {
      const valuation = await valuationOf(playthrough);
      if (!valuation) return;
      const states = playthrough.steps.map(({ after }) => after).filter(({ awaits }) => awaits === "move");
      for (const state of states.slice(playthrough.spot % states.length).slice(0, ADVISED_MOVES)) {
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
