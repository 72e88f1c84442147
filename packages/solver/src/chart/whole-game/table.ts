// A solved game, and how it is laid out as the one list of numbers that stores keep.
import { lettersOf, notesIn } from "../../cache/notes.js";
import type { Contest } from "../../contest.js";
import type { Unsolved } from "../../values.js";
import { PositionIndex } from "../positions/position-index.js";

/** Part of every table's name. Raise it when the layout changes, or when earlier tables may be wrong. */
export const LAYOUT = "chart 3";

export interface Solved {
  readonly index: PositionIndex;
  readonly values: Float64Array;
  /** The second seat's values, where they do not follow from the first's. */
  readonly second?: Float64Array;
  readonly ranks: Int32Array;
  readonly contest: Contest;
  /** The nodes less the exits. */
  readonly positions: number;
  /** Why the values are estimates, if they are. */
  readonly doubt?: string;
}

type Notes =
  | Unsolved
  | (Pick<Solved, "contest" | "positions" | "doubt"> & {
      readonly size: number;
      readonly hasSecond: boolean;
    });

/** The lists that follow the notes, for this number of nodes. */
function listsIn(
  table: Float64Array,
  size: number,
): Record<"prints" | "ranks", Int32Array> & Record<"values" | "second", Float64Array> {
  const words = (from: number, length: number): Int32Array =>
    new Int32Array(table.buffer, table.byteOffset + 8 * from, length);
  return {
    prints: words(0, 2 * size),
    values: table.subarray(size, 2 * size),
    ranks: words(2 * size, size),
    second: table.subarray(2 * size + Math.ceil(size / 2)),
  };
}

/** A large table can be written over `spare`, such as a graph's edges once they are done with. */
export function packTable(result: Solved | Unsolved, spare?: Float64Array): Float64Array {
  const solved = "refusal" in result ? undefined : result;
  const notes: Notes =
    "refusal" in result
      ? result
      : {
          contest: result.contest,
          positions: result.positions,
          doubt: result.doubt,
          size: result.index.size,
          hasSecond: Boolean(result.second),
        };
  const letters = lettersOf(notes);
  const size = solved?.index.size ?? 0;
  const length = letters.length + (solved?.second ? 3 : 2) * size + Math.ceil(size / 2);
  const table = spare && spare.length >= length ? spare.subarray(0, length) : new Float64Array(length);
  table.set(letters);
  if (!solved) return table;
  const { prints, values, ranks, second } = listsIn(table.subarray(letters.length), size);
  prints.set(solved.index.prints.subarray(0, 2 * size));
  values.set(solved.values.subarray(0, size));
  ranks.set(solved.ranks.subarray(0, size));
  second.set(solved.second?.subarray(0, size) ?? []);
  return table;
}

export function unpackTable(table: Float64Array): Solved | Unsolved {
  const { notes, rest } = notesIn<Notes>(table);
  if ("refusal" in notes) return notes;
  const { prints, second, ...lists } = listsIn(rest, notes.size);
  return {
    ...notes,
    ...lists,
    index: new PositionIndex(prints),
    second: notes.hasSecond ? second : undefined,
  };
}
