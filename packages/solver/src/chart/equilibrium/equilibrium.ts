// Solves a small game with secrets, for two, from its chart alone.
import { itemAt, problemIn, refuse } from "@dicelog/engine/basics";
import type { ChartState, Game, Move, Setup, Solver } from "@dicelog/engine/game";
import { notesIn, withNotes } from "../../cache/notes.js";
import { Stepper } from "../positions/stepper.js";
import { asStage, inSlices, type Task } from "../task.js";
import { equilibriumOf } from "./regret.js";
import { treeOf } from "./tree.js";

interface Summary {
  readonly value: number;
  readonly exploitability: number;
  /** How many different things a player can have seen at a decision. */
  readonly states: number;
}

export interface Mixes extends Summary {
  /** For each legal move, in order: how often to play it, and the mover's chance of winning after it. */
  at(state: ChartState): readonly { readonly share: number; readonly worth: number }[];
}

type Notes = Summary | { readonly refusal: string };

/** After its notes, the table has for each set its memory, its seat, its number of moves, and each move's share and worth. */
function* tableFor(game: Game, setup: Setup, opening: ChartState): Task<Float64Array> {
  try {
    const tree = yield* asStage(0, 0.5, treeOf(new Stepper(game, setup), opening));
    const { value, exploitability, mix, worths } = yield* asStage(0.5, 1, equilibriumOf(tree));
    const rows = tree.memories.flatMap((memory, set) => {
      const [first, end] = [itemAt(tree.firstMove, set), itemAt(tree.firstMove, set + 1)];
      return [
        memory,
        itemAt(tree.seats, set),
        end - first,
        ...mix.subarray(first, end),
        ...worths.subarray(first, end),
      ];
    });
    return withNotes(
      { value, exploitability, states: tree.seats.length } satisfies Notes,
      Float64Array.from(rows),
    );
  } catch (error) {
    const { kind, message } = problemIn(error);
    if (kind !== "unsupported") throw error;
    return withNotes({ refusal: message } satisfies Notes, new Float64Array());
  }
}

export function equilibriumSolver(
  game: Game,
  setup: Setup,
  opening: ChartState,
): Solver<unknown, Move, Mixes> {
  return {
    name: game.name,
    rules: JSON.stringify({ method: "equilibrium 1", options: setup.options, opening: opening.memories }),
    solve: (progress) => inSlices(game, tableFor(game, setup, opening), progress),
    open(table) {
      const { notes, rest } = notesIn<Notes>(table);
      if ("refusal" in notes) refuse("unsupported", notes.refusal);
      const places = new Map<string, number>();
      for (let at = 0; at < rest.length; at += 3 + 2 * itemAt(rest, at + 2))
        places.set(`${rest[at]} ${rest[at + 1]}`, at);
      function at({ context, memories }: ChartState): ReturnType<Mixes["at"]> {
        const { seat } = game.standing(context);
        const place =
          places.get(`${memories?.[seat]} ${seat}`) ??
          refuse("unsupported", "the equilibrium has no such position");
        const moves = itemAt(rest, place + 2);
        return Array.from(rest.subarray(place + 3, place + 3 + moves), (share, move) => ({
          share,
          worth: itemAt(rest, place + 3 + moves + move),
        }));
      }
      return { ...notes, at };
    },
  };
}
