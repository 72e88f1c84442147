import type { ChartState, Game, Move, Result, Setup, Unit, Valuation } from "@dicelog/engine";
import { fail, legalMovesIn } from "@dicelog/engine";
import { map } from "fp-ts/lib/Either.js";
import type { TableStore } from "./solving.js";
import { valuationFor } from "./solving.js";
import { bestOf, TOLERANCE } from "./values.js";

export interface Advice {
  readonly unit: Unit;
  /** Best first. */
  readonly moves: readonly { readonly move: string; readonly value: number }[];
}

export function adviceFor(game: Game, valuation: Valuation, state: ChartState): Advice {
  const { unit } = valuation;
  if (state.awaits === "dice") {
    return { unit, moves: [{ move: "roll", value: valuation.value(state, game.seat(state.context)) }] };
  }
  const worth = (move: Move): number => valuation.moveValue(state.context, move);
  const left = legalMovesIn(game, state);
  const moves: { move: string; value: number }[] = [];
  // Picking as the optimal bot does keeps the two in agreement on ties.
  while (left.length > 0) {
    const best = bestOf(left, worth);
    left.splice(left.indexOf(best), 1);
    moves.push({
      move: game.formatMove(best),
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
  const best = bestOf(legalMovesIn(game, state), worth);
  const cost = worth(best) - worth(chosen);
  return { best: game.formatMove(best), cost: cost > TOLERANCE ? cost : 0 };
}

/** Advice on a position that may be over, or may have no solver. */
export async function adviseOn(
  game: Game,
  setup: Setup,
  state: ChartState,
  tables: TableStore,
): Promise<Result<Advice>> {
  if (game.solver && state.awaits === "nothing")
    return fail("unsupported", "the game is over, so there is no move to advise on");
  return map((valuation: Valuation) => adviceFor(game, valuation, state))(
    await valuationFor(game, setup, tables),
  );
}
