import { adviceFor, bestPlayBy, reviewOf, type Solving, valuationFor } from "@dicelog/analysis";
import {
  ensure,
  ensureSame,
  formatLog,
  type Game,
  itemAt,
  legalMovesIn,
  orRefuse,
  setupOf,
  type Valuation,
  winnersIn,
} from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import { type LawsByName, readRecording } from "./law.js";
import type { Playthrough } from "./playthrough.js";

const ROUNDING = 1e-7;

/** Each decision means planning a turn, so each game gives advice on this many. */
const ADVISED_MOVES = 10;

/** These say nothing about a game that the solver does not cover, such as Pig for three. */
export function solverLaws(game: Game, solving: Solving): LawsByName {
  async function valuationOf({ header }: Playthrough): Promise<Valuation | undefined> {
    const valuation = await valuationFor(game, setupOf(header), solving);
    return isLeft(valuation) ? undefined : valuation.right;
  }

  return {
    async "a review's ledger adds up to the result"(playthrough) {
      const valuation = await valuationOf(playthrough);
      if (!valuation) return;
      const { events } = playthrough;
      const { players, decisions, finished, unit } = reviewOf(
        orRefuse(readRecording(game, formatLog(events))),
        valuation,
      );
      const winners = winnersIn(events);
      const scores = game.standing(
        itemAt(playthrough.steps, playthrough.steps.length - 1).after.context,
      ).scores;
      for (const [seat, { start, luck, cost, end }] of players.entries()) {
        const rival = (unit === "win-chance" && players[1 - seat]) || { luck: 0, cost: 0 };
        ensure(
          Math.abs(start + luck - cost - rival.luck + rival.cost - end) < ROUNDING,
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
        const move = bestPlayBy(valuation).choose(state.context, () => legalMovesIn(game, state));
        ensureSame(
          game.notation.format(move),
          adviceFor(game, valuation, state).moves[0]?.move,
          "the optimal move",
        );
      }
    },
  };
}
