import { legalMovesIn } from "@dicelog/engine";
import { refuse } from "@dicelog/engine/basics";
import type { ChartState, Game, Goal, Move, Setup, Unit, Valuation } from "@dicelog/engine/game";
import { defaultGoalOf } from "./goals.js";
import { type Solving, valuationFor } from "./solving.js";
import { bestAmong, formatCost, marked, SERIOUS_COST, TOLERANCE } from "./values.js";

export interface Advice {
  readonly unit: Unit;
  /** When playing to win: whether the values are exact, or estimates. */
  readonly exact?: boolean;
  /** Best first. */
  readonly moves: readonly { readonly move: string; readonly value: number }[];
}

/** To spread into a result. It adds nothing for a valuation that never estimates. */
export function exactness(valuation: Valuation, context: unknown): { readonly exact?: boolean } {
  return valuation.isExact ? { exact: valuation.isExact(context) } : {};
}

export function adviceFor(game: Game, valuation: Valuation, state: ChartState): Advice {
  const about = { unit: valuation.unit, ...exactness(valuation, state.context) };
  if (state.awaits === "dice") {
    return {
      ...about,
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
  return { ...about, moves };
}

export interface Verdict {
  readonly best: string;
  /** The best move's value less the chosen one's. Never negative. */
  readonly cost: number;
  readonly exact?: boolean;
}

export function judge(game: Game, valuation: Valuation, state: ChartState, chosen: Move): Verdict {
  const worth = (move: Move): number => valuation.moveValue(state.context, move);
  const best = bestAmong(valuation, state.context, legalMovesIn(game, state));
  const cost = worth(best) - worth(chosen);
  return {
    best: game.notation.format(best),
    cost: cost > TOLERANCE ? cost : 0,
    ...exactness(valuation, state.context),
  };
}

/** Where the best move for points gives up a real chance of winning. */
export interface Disagreement {
  readonly forPoints: string;
  readonly forWinning: string;
  /** The chance of winning that playing for points gives up. */
  readonly gap: number;
  readonly exact?: boolean;
}

/** `one` and `other` are the valuations for the two goals, in either order. A gap under `least` is passed over. */
export function disagreementAt(
  game: Game,
  one: Valuation,
  other: Valuation,
  state: ChartState,
  least = SERIOUS_COST["win-chance"],
): Disagreement | undefined {
  if (state.awaits !== "move") return undefined;
  const [points, winning] = one.unit === "points" ? [one, other] : [other, one];
  const forPoints = bestAmong(points, state.context, legalMovesIn(game, state));
  const { best, cost, ...rest } = judge(game, winning, state, forPoints);
  return cost >= least
    ? { forPoints: game.notation.format(forPoints), forWinning: best, gap: cost, ...rest }
    : undefined;
}

export interface GoalSettings extends Solving {
  /** The default is points where a game is solved for them. */
  readonly goal?: Goal;
}

/** A result for the goal `win` always says whether it is exact. */
export function withExactness<A extends { readonly exact?: boolean }>(result: A, goal: Goal | undefined): A {
  return goal === "win" ? { ...result, exact: result.exact ?? true } : result;
}

/** The valuation for a position that may be over, or may have no solver. */
export async function valuationAt(
  game: Game,
  setup: Setup,
  state: ChartState,
  settings: GoalSettings,
): Promise<Valuation> {
  if (defaultGoalOf(game) && state.awaits === "nothing")
    refuse("unsupported", "the game is over, so there is no move to advise on");
  return valuationFor(game, setup, settings, settings.goal);
}

export function describeDisagreement({ forPoints, forWinning, gap, exact }: Disagreement): string {
  return `The goals differ here: ${forPoints} is best for points, but ${forWinning} wins ${marked(formatCost("win-chance", gap), exact)} more often.`;
}
