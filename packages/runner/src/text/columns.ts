import { sum } from "@dicelog/engine/basics";
import type { Line } from "@dicelog/engine/game";
import { eastAsianWidth } from "get-east-asian-width";

export const SCREEN_WIDTH = 80;

export interface ScreenSize {
  readonly columns: number;
  readonly rows: number;
}
// The segmenter is made on first use, since making it takes longer than most commands take to run.
let segmenter: Intl.Segmenter | undefined;

function charactersOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function cellsFor(character: string): number {
  if (/^[\p{Mark}\p{Default_Ignorable_Code_Point}]+$/u.test(character)) return 0;
  if (/\p{Emoji_Presentation}|\p{Emoji}\ufe0f/u.test(character)) return 2;
  // Spacing marks and half-width voicing marks join a letter but take a cell of their own.
  const spacingMarks = character.slice(1).match(/[\p{Mc}\uff9e\uff9f]/gu)?.length ?? 0;
  return eastAsianWidth(character.codePointAt(0) ?? 0) + spacingMarks;
}

/** How many cells of a terminal the text takes. */
export function widthOf(text: string): number {
  return /^[ -~─-▟]*$/.test(text) ? text.length : sum(charactersOf(text).map(cellsFor));
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text))) + text;
}

/** Keeps the last character, which is often all that tells Player 1 from Player 2. */
export function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const characters = charactersOf(text);
  const ending = `…${characters.pop()}`;
  while (characters.length > 0 && widthOf(characters.join("") + ending) > width) characters.pop();
  return characters.join("") + ending;
}

/** Lines up rows in columns. `alignments` has `l` or `r` for each column. */
export function tabulate(rows: readonly (readonly string[])[], alignments: string): string[] {
  const widths = [...alignments].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? "")), 0),
  );
  const cell = (text: string, column: number): string =>
    (alignments[column] === "r" ? padStart : padEnd)(text, widths[column] ?? 0);
  return rows.map((row) => row.map(cell).join("  ").trimEnd());
}

/** `tabulate`, with the first row as a heading. */
export function headedTable(rows: readonly (readonly string[])[], alignments: string): Line[] {
  const [heading = "", ...body] = tabulate(rows, alignments);
  return [{ text: heading, tone: "heading" }, ...plainLines(body)];
}

export function plainLines(texts: readonly string[]): Line[] {
  return texts.map((text) => ({ text }));
}
