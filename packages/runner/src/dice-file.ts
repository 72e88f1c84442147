// A dice file is faces as people type them, or as a spreadsheet saves them.

import { parseFaces, type Result } from "@dicelog/engine";
import { isLeft, left, right } from "fp-ts/lib/Either.js";

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Such as #N/A, #REF! or a cell too narrow for its number. Any other line that starts with # is a comment. */
const SPREADSHEET_ERROR = /^(?:#(?:N\/A|NV|[A-Z¡¿][A-Z/0]+[!?])(?=$|[,;\t])|#+(?=[,;\t][\s\d,;]*$))/;

/** Words, each perhaps with a number, such as "Die 1". */
const HEADING = /^(?:(?:\p{L}[\p{L}_.'-]+ ?#?\d*|\p{L}\d*|#)(?:[ :]+|$))+$/u;
const SPELLED_FACE = /^(one|two|three|four|five|six|na|nan|null|none|true|false|[lix?])$/i;

function rowsIn(lines: readonly string[]): readonly Row[] {
  return lines.flatMap((raw, index) => {
    const text = raw.normalize("NFKC").replace(/["“”]/g, "");
    const isComment = text.trim().startsWith("#") && !SPREADSHEET_ERROR.test(text.trim());
    if (isComment || (index === 0 && /^sep=.$/i.test(text))) return [];
    // With semicolons between the cells, a comma may be a decimal point.
    const cells = text
      .replace(/(?<![,;\s])\s+#\s.*/, "")
      .split(text.includes(";") ? ";" : text.includes(",") ? "," : "\t")
      .map((cell) => cell.trim());
    return cells.every((cell) => cell === "") ? [] : [{ line: index + 1, cells }];
  });
}

function isHeading({ cells }: Row): boolean {
  return cells.every(
    (cell) => cell === "" || (cell.length < 100 && HEADING.test(cell) && !SPELLED_FACE.test(cell)),
  );
}

function problemAt(line: number, message: string): Result<never> {
  return left({ kind: "file", line, message });
}

/** A cell that other rows fill is a missing face, and every later face would go to the wrong throw. */
function findGap(rows: readonly Row[]): Result<never> | undefined {
  const filled = new Set<number>();
  for (const { cells } of rows)
    for (const [column, cell] of cells.entries()) if (cell !== "") filled.add(column);
  for (const [place, { line, cells }] of rows.entries()) {
    const used = place < rows.length - 1 ? cells.length : cells.findLastIndex((cell) => cell !== "");
    const gap = cells.findIndex((cell, column) => cell === "" && column < used && filled.has(column));
    if (gap >= 0)
      return problemAt(
        line,
        `cell ${gap + 1} is empty, which would shift all the later faces; fill it or take it out`,
      );
  }
  return undefined;
}

/** Row numbers up to 6 would pass for faces. */
function findNumbering(heading: Row | undefined, rows: readonly Row[]): Result<never> | undefined {
  const [title = "", another] = heading?.cells ?? [];
  const counts = rows.every(({ cells }, place) => Number(cells[0]) === place + 1);
  const isNumbering =
    another !== undefined && counts && /^(|#|n|no\.?|nr\.?|id|row|index|turn|round|roll|throw)$/i.test(title);
  return heading && isNumbering
    ? problemAt(heading.line, "the first column numbers the rows; take it out, and leave only faces")
    : undefined;
}

export function parseDiceFile(lines: readonly string[]): Result<readonly number[]> {
  const all = rowsIn(lines);
  const first = Math.max(
    0,
    all.findIndex((row) => !isHeading(row)),
  );
  const rows = all.slice(first);
  const faces: number[] = [];
  for (const { line, cells } of rows) {
    const parsed = parseFaces(
      cells.map((cell) => cell.replace(/(?<=\d)([.,]0+)?(e\+?0+)?\b/gi, "")).join(" "),
    );
    if (isLeft(parsed)) return problemAt(line, parsed.left.message);
    for (const face of parsed.right) faces.push(face);
  }
  return findNumbering(all[first - 1], rows) ?? findGap(rows) ?? right(faces);
}
