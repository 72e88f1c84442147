import { itemAt, refuse, sameValue } from "@dicelog/engine/basics";
import { type ChartState, type Game, type Move, scoringOf, signOf } from "@dicelog/engine/game";
import type { Valuation } from "../values.js";
import type { Option } from "./graph/explorer.js";

export interface ValuedMove {
  readonly move: Move;
  /** To the mover. */
  readonly value: number;
  readonly tieBreak: number;
}

/** What a solved graph says of one state. */
export interface Appraisal {
  /** By seat. */
  readonly values: readonly number[];
  readonly moves: readonly ValuedMove[];
  readonly isExact: boolean;
  /** How many positions it rests on. */
  readonly positions: number;
}

/** Among equal moves, one that gets on with the game, and then the one that scores most. `rank` is that of its node. */
export function tieBreakOf(game: Game, state: ChartState, { after, exit }: Option, rank: number): number {
  const { seat, scores } = game.standing(state.context);
  const points =
    signOf(scoringOf(game, scores.length)) *
    (itemAt(game.standing(after.context).scores, seat) - itemAt(scores, seat));
  // Ranks are whole numbers, so the points are squeezed to under a half.
  return (exit ? 1 : -rank) + Math.atan(points) / 4;
}

function stateGiven(state: ChartState | undefined): ChartState {
  return (
    state ?? refuse("usage", "a game that is solved from its chart needs the state as well as the context")
  );
}

/** The members that read an appraisal. A state that is the end of the game has none. */
export function readingsOf(
  appraise: (state: ChartState) => Appraisal,
): Pick<Valuation, "moveValue" | "tieBreak" | "isExact" | "statesBehind"> {
  function valued(move: Move, state: ChartState | undefined): ValuedMove {
    const { moves } = appraise(stateGiven(state));
    return (
      moves.find((one) => one.move === move) ??
      moves.find((one) => sameValue(one.move, move)) ??
      refuse("illegal", "that move is not legal")
    );
  }
  return {
    moveValue: (_, move, state) => valued(move, state).value,
    tieBreak: (_, move, state) => valued(move, state).tieBreak,
    isExact: (state) => state.awaits === "nothing" || appraise(state).isExact,
    statesBehind: (state) => (state.awaits === "nothing" ? 0 : appraise(state).positions),
  };
}
