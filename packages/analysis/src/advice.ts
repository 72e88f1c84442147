import {
  type ChartState,
  fail,
  type Game,
  legalMovesIn,
  type Move,
  type Result,
  type Setup,
  type Unit,
  type Valuation,
} from "@dicelog/engine";
import { map } from "fp-ts/lib/Either.js";
import { defaultGoalOf, type Solving, valuationFor } from "./solving.js";
import { bestAmong, TOLERANCE } from "./values.js";

export interface Advice {
  readonly unit: Unit;
  /** Best first. */
  readonly moves: readonly { readonly move: string; readonly value: number }[];
}

export function adviceFor(game: Game, valuation: Valuation, state: ChartState): Advice {
  const { unit } = valuation;
  if (state.awaits === "dice") {
    return {
      unit,
      moves: [{ move: "roll", value: valuation.value(state, game.standing(state.context).seat) }],
    };
  }
  const worth = (move: Move): number => valuation.moveValue(state.context, move);
  const left = legalMovesIn(game, state);
  const moves: { move: string; value: number }[] = [];
  // Picking as the optimal bot does keeps the two in agreement on ties.
  while (left.length > 0) {
    const best = bestAmong(valuation, state.context, left);
    left.splice(left.indexOf(best), 1);
    moves.push({
      move: game.notation.format(best),
      value: Math.min(worth(best), moves.at(-1)?.value ?? Infinity),
    });
  }
  return { unit, moves };
}

export interface Verdict {
  readonly best: string;
  /** The best move's value less the chosen one's. Never negative. */
  readonly cost: number;
}

export function judge(game: Game, valuation: Valuation, state: ChartState, chosen: Move): Verdict {
  const worth = (move: Move): number => valuation.moveValue(state.context, move);
  const best = bestAmong(valuation, state.context, legalMovesIn(game, state));
  const cost = worth(best) - worth(chosen);
  return { best: game.notation.format(best), cost: cost > TOLERANCE ? cost : 0 };
}

/** Advice on a position that may be over, or may have no solver. */
export async function adviseOn(
  game: Game,
  setup: Setup,
  state: ChartState,
  solving: Solving,
): Promise<Result<Advice>> {
  if (defaultGoalOf(game) && state.awaits === "nothing")
    return fail("unsupported", "the game is over, so there is no move to advise on");
  return map((valuation: Valuation) => adviceFor(game, valuation, state))(
    await valuationFor(game, setup, solving),
  );
}
