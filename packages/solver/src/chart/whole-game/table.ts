// A solved game, and how it is laid out as the one list of numbers that stores keep.
import { itemAt } from "@dicelog/engine/basics";
import type { Contest } from "../../contest.js";
import { PositionIndex } from "../positions/position-index.js";

/** Part of every table's name. Raise it when the layout changes, or when earlier tables may be wrong. */
export const LAYOUT = "chart 2";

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

export interface Unsolved {
  readonly refusal: string;
}

type Notes = Unsolved | (Pick<Solved, "contest" | "positions" | "doubt"> & { readonly hasSecond: boolean });

/** The table is the length of the notes, the number of nodes, the notes with a letter to a number, and then these lists. */
function listsIn(
  table: Float64Array,
): Record<"prints" | "ranks", Int32Array> & Record<"values" | "second", Float64Array> {
  const [start, size] = [2 + itemAt(table, 0), itemAt(table, 1)];
  const words = (from: number, length: number): Int32Array =>
    new Int32Array(table.buffer, table.byteOffset + 8 * from, length);
  return {
    prints: words(start, 2 * size),
    values: table.subarray(start + size, start + 2 * size),
    ranks: words(start + 2 * size, size),
    second: table.subarray(start + 2 * size + Math.ceil(size / 2)),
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
          hasSecond: Boolean(result.second),
        };
  const letters = JSON.stringify(notes)
    .split("")
    .map((letter) => letter.charCodeAt(0));
  const size = solved?.index.size ?? 0;
  const length = 2 + letters.length + (solved?.second ? 3 : 2) * size + Math.ceil(size / 2);
  const table = spare && spare.length >= length ? spare.subarray(0, length) : new Float64Array(length);
  table.set([letters.length, size, ...letters]);
  if (!solved) return table;
  const { prints, values, ranks, second } = listsIn(table);
  prints.set(solved.index.prints.subarray(0, 2 * size));
  values.set(solved.values.subarray(0, size));
  ranks.set(solved.ranks.subarray(0, size));
  second.set(solved.second?.subarray(0, size) ?? []);
  return table;
}

export function unpackTable(table: Float64Array): Solved | Unsolved {
  const notes: Notes = JSON.parse(String.fromCharCode(...table.subarray(2, 2 + itemAt(table, 0))));
  if ("refusal" in notes) return notes;
  const { prints, second, ...lists } = listsIn(table);
  return {
    ...notes,
    ...lists,
    index: new PositionIndex(prints),
    second: notes.hasSecond ? second : undefined,
  };
}
