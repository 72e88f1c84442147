import { refuse, sameValue } from "@dicelog/engine/basics";
import type { ChartState, Move } from "@dicelog/engine/game";
import type { Appraiser } from "../values.js";
import type { Graph, Option } from "./graph.js";

export interface ValuedOption extends Option {
  readonly value: number;
  readonly tieBreak: number;
}

/** What a solved graph says of one state, in the graph's own terms. */
export interface Appraisal {
  readonly value: number;
  readonly options: readonly ValuedOption[];
}

/** Every position that the options lead to must have its value. */
export function appraisalOf(graph: Graph, state: ChartState, options: readonly Option[]): Appraisal {
  const { game } = graph.positions.stepper;
  const { seat, scores } = game.standing(state.context);
  const valued = options.map((option) => {
    const node = option.isLast ? undefined : graph.nodeOf(option.after);
    const points =
      ((game.standing(option.after.context).scores[seat] ?? 0) - (scores[seat] ?? 0)) *
      (game.lowestWins ? -1 : 1);
    return {
      ...option,
      value: option.gain + (node === undefined ? 0 : (graph.values[node] ?? 0)),
      // Among equal moves, one that gets on with the game, and then the one that scores most.
      tieBreak: (node === undefined ? 1 : -(graph.ranks[node] ?? 0)) + Math.atan(points) / 4,
    };
  });
  return { value: graph.values[graph.nodeOf(state)] ?? 0, options: valued };
}

export function stateGiven(state: ChartState | undefined): ChartState {
  return (
    state ?? refuse("usage", "a game that is solved from its chart needs the state as well as the context")
  );
}

/** `shown` turns a graph's value into the mover's. */
export function valuesOfMoves(
  appraise: (state: ChartState) => Appraisal,
  shown: (value: number, state: ChartState) => number,
): Pick<Appraiser, "moveValue" | "tieBreak"> {
  function optionFor(move: Move, state: ChartState | undefined): ValuedOption {
    const { options } = appraise(stateGiven(state));
    return (
      options.find((option) => option.move === move) ??
      options.find((option) => sameValue(option.move, move)) ??
      refuse("illegal", "that move is not legal")
    );
  }
  return {
    moveValue: (_, move, state) => shown(optionFor(move, state).value, stateGiven(state)),
    tieBreak: (_, move, state) => optionFor(move, state).tieBreak,
  };
}
