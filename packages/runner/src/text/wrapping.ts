import { sum } from "@dicelog/engine/basics";
import type { Line } from "@dicelog/engine/game";
import { padEnd, SCREEN_WIDTH, widthOf } from "./columns.js";

const ASIDE_COLUMN = 20;

/** What a player must be able to see at every prompt. */
export type Fact = "dice" | "boxes" | "totals" | "coach";

export interface TextLine extends Line {
  /** Present in prose, which is wrapped between these pieces even when it goes down a pipe. */
  readonly pieces?: readonly string[];
  /** The line's text in parts, some of which have a CSS colour. */
  readonly spans?: readonly { readonly text: string; readonly colour?: string }[];
  /** The facts that are shown from this line on. */
  readonly shows?: readonly Fact[];
}

export function prose(text: string, indent = ""): TextLine {
  return { text: indent + text, pieces: text.split(" ") };
}

/** A list that is never broken inside an item. */
export function proseList(label: string, items: readonly string[]): TextLine {
  const pieces = [label, ...items.map((item, index) => (index < items.length - 1 ? `${item},` : item))];
  return { text: `  ${pieces.join(" ")}`, pieces };
}

export function formatLine({ text, aside }: Line): string {
  return aside === undefined ? text : `${padEnd(`${text} `, ASIDE_COLUMN)}${aside}`;
}

function fill(pieces: readonly string[], indent: string, hanging: string, width: number): string[] {
  const rows: string[] = [];
  for (const piece of pieces.flatMap((whole) =>
    pieces.length > 1 && widthOf(hanging + whole) > width ? whole.split(" ") : whole,
  )) {
    const last = rows.at(-1);
    if (last !== undefined && widthOf(`${last} ${piece}`) <= width)
      rows[rows.length - 1] = `${last} ${piece}`;
    else rows.push(last === undefined ? indent + piece : hanging + piece.trimStart());
  }
  return rows;
}

/** Wraps a line for a terminal of this width, or with no width, for a pipe. No word is broken. */
export function rowsOf(line: TextLine, columns: number | undefined): readonly string[] {
  const whole = formatLine(line);
  const width = line.pieces ? Math.min(columns ?? SCREEN_WIDTH, SCREEN_WIDTH - 1) : columns;
  if (width === undefined || widthOf(whole) <= width) return [whole];
  const indent = " ".repeat(Math.min(whole.search(/\S|$/), width >> 1));
  if (line.pieces) return fill(line.pieces, indent, indent, width);
  // A term and its meaning, as in help, wrap within the second column if that has room.
  const [, term = "", meaning] =
    (line.aside === undefined && /^( *\S+(?: \S+)* {2,})(\S+(?: \S+)*)$/.exec(whole)) || [];
  if (meaning && widthOf(term) <= width / 2)
    return fill(meaning.split(" "), term, " ".repeat(widthOf(term)), width);
  // Gaps between columns close to two spaces, and a row breaks at one of them if it can.
  const cells = whole.trim().split(/ {2,}/);
  const pieces =
    line.aside === undefined && cells.length === 1
      ? whole.trim().split(" ")
      : cells.map((cell, place) => (place > 0 ? ` ${cell}` : cell));
  return fill(pieces, indent, `${indent}  `, width).map((row) => row.trimEnd());
}

/** How many rows of a terminal the lines take. A word that is too long for one runs over. */
export function heightOf(lines: readonly TextLine[], columns: number): number {
  return sum(
    lines
      .flatMap((line) => rowsOf(line, columns))
      .map((row) => Math.max(1, Math.ceil(widthOf(row) / columns))),
  );
}

export function showing(facts: readonly Fact[], [first, ...rest]: readonly TextLine[]): readonly TextLine[] {
  return first ? [{ ...first, shows: facts }, ...rest] : [];
}
