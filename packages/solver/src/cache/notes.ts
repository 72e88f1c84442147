// A table can begin with notes: their length, and then their JSON with a letter to a number.
import { itemAt } from "@dicelog/engine/basics";

export function lettersOf(notes: unknown): readonly number[] {
  const text = JSON.stringify(notes);
  return [text.length, ...text.split("").map((letter) => letter.charCodeAt(0))];
}

export function withNotes(notes: unknown, rest: Float64Array): Float64Array {
  const letters = lettersOf(notes);
  const table = new Float64Array(letters.length + rest.length);
  table.set(letters);
  table.set(rest, letters.length);
  return table;
}

export function notesIn<Notes>(table: Float64Array): { readonly notes: Notes; readonly rest: Float64Array } {
  const end = 1 + itemAt(table, 0);
  const text = Array.from(table.subarray(1, end), (letter) => String.fromCharCode(letter)).join("");
  return { notes: JSON.parse(text), rest: table.subarray(end) };
}
