// A dice file is faces as people type them, or as a spreadsheet saves them. It may hold tens of millions.

import { eachLine, type FaceList, FaceReader, faceLabelled } from "@dicelog/engine";
import { getOrCreate, problemIn, refuse } from "@dicelog/engine/basics";
import type { DieKind } from "@dicelog/engine/game";

interface Row {
  /** Without quotes, comments and decimals. */
  readonly text: string;
  readonly separator: string;
  readonly isHeading: boolean;
}

/** Such as #N/A, #REF! or a cell too narrow for its number. Any other line that starts with # is a comment. */
const SPREADSHEET_ERROR = /^(?:#(?:N\/A|NV|[A-Z¡¿][A-Z/0]+[!?])(?=$|[,;\t])|#+(?=[,;\t][\s\d,;]*$))/;

/** Words, each perhaps with a number, such as "Die 1". */
const HEADING = /^(?:(?:\p{L}[\p{L}_.'-]+ ?#?\d*|\p{L}\d*|#)(?:[ :]+|$))+$/u;
const SPELLED_FACE = /^(one|two|three|four|five|six|na|nan|null|none|true|false|[lix?])$/i;
const NUMBERING_TITLE = /^(|#|n|no\.?|nr\.?|id|row|index|turn|round|roll|throw)$/i;

/** As many as a spreadsheet can have. */
const MOST_COLUMNS = 16_384;
const MOST_ROWS_REMEMBERED = 100_000;

function cellsOf(text: string, separator: string): readonly string[] {
  return text.split(separator, MOST_COLUMNS).map((cell) => cell.trim());
}

function isTitle(cell: string): boolean {
  return cell === "" || (cell.length < 100 && HEADING.test(cell) && !SPELLED_FACE.test(cell));
}

/** Null for a comment or a blank. */
function rowIn(line: string, isLabel: (word: string) => boolean): Row | null {
  const isPlain = !/[^1-6 ,;\t]/.test(line);
  const whole = isPlain
    ? line
    : line
        .normalize("NFKC")
        .replace(/["“”]/g, "")
        .replace(/[^\S\t ]/g, " ");
  const separator = whole.includes(";") ? ";" : whole.includes(",") ? "," : "\t";
  if (isPlain) return /[^ \t,;]/.test(line) ? { text: line, separator, isHeading: false } : null;
  if (whole.trim().startsWith("#") && !SPREADSHEET_ERROR.test(whole.trim())) return null;
  const kept = whole.replace(/(?<![,;\s])\s+#\s.*/, "");
  if (!/[^\s,;]/.test(kept)) return null;
  // With semicolons between the cells, a comma may be a decimal point.
  const zeros =
    separator === ";" ? /(?<=\d)(?:[.,]0+(?:e\+?0+)?|e\+?0+)\b/gi : /(?<=\d)(?:\.0+(?:e\+?0+)?|e\+?0+)\b/gi;
  const isHeading =
    /^[\s,;]*[\p{L}#]/u.test(kept) &&
    cellsOf(kept, separator).every(isTitle) &&
    !kept.split(/[\s,;]+/).some(isLabel);
  return { text: isHeading ? kept : kept.replace(zeros, ""), separator, isHeading };
}

/** The faces of a table, row by row. It notes which cells were empty, since that would shift every later face. */
class FaceTable {
  /** For each column, whether any row fills it, and the first line that does not. */
  readonly #isFilled = new Uint8Array(MOST_COLUMNS);
  readonly #firstEmpty = new Uint32Array(MOST_COLUMNS);
  #last = { line: 0, column: 0 };

  constructor(readonly reader: FaceReader) {}

  add({ text, separator }: Row, line: number): void {
    for (let start = 0, column = 0; start <= text.length; column++) {
      const found = text.indexOf(separator, start);
      const end = found < 0 ? text.length : found;
      if (this.#read(text, start, end, line)) {
        this.#isFilled[column] = 1;
        this.#last.line = line;
        this.#last.column = column;
      } else {
        this.#firstEmpty[column] ||= line;
      }
      start = end + 1;
    }
  }

  /** Says whether the cell holds anything. */
  #read(text: string, start: number, end: number, line: number): boolean {
    const before = this.reader.count;
    try {
      return this.reader.read(text, start, end).count > before;
    } catch (error) {
      return refuse("file", problemIn(error).message, { line });
    }
  }

  /** The last row may stop short. */
  checkGaps(): void {
    const [gap] = [...this.#firstEmpty]
      .map((line, column) => ({ line, column }))
      .filter(
        ({ line, column }) =>
          line > 0 && this.#isFilled[column] && (line < this.#last.line || column < this.#last.column),
      )
      .sort((a, b) => a.line - b.line);
    if (gap)
      refuse(
        "file",
        `cell ${gap.column + 1} is empty, which would shift all the later faces; fill it or take it out`,
        { line: gap.line },
      );
  }
}

/** `sides` is as for a `FaceReader`. A first row that has a label of the `next` dice is no heading. */
export function parseDiceFile(
  text: string,
  sides: number | undefined,
  next: readonly DieKind[] = [],
): FaceList {
  const table = new FaceTable(new FaceReader(sides));
  const isLabel = (word: string): boolean => word !== "" && next.some((kind) => faceLabelled(kind, word));
  // Most lines are short and repeat, so each short line is parsed once.
  const known = new Map<string, Row | null>();
  const headings: { row: Row; line: number }[] = [];
  let rows = 0;
  let isCounting = true;
  eachLine(text, (raw, line) => {
    const row =
      known.size < MOST_ROWS_REMEMBERED
        ? getOrCreate(known, raw, () => rowIn(raw, isLabel))
        : rowIn(raw, isLabel);
    if (!row || (line === 1 && /^sep=.$/i.test(row.text))) return;
    if (row.isHeading && rows === 0) return void headings.splice(1, 1, { row, line });
    isCounting &&= Number(cellsOf(row.text, row.separator)[0]) === rows + 1;
    rows++;
    table.add(row, line);
  });

  const [first, heading] = [headings[0], headings.at(-1)];
  // With no faces under it, a heading is more likely a mistake.
  if (first && rows === 0) table.add(first.row, first.line);
  // Row numbers up to 6 would pass for faces.
  const [title = "", another] = heading ? cellsOf(heading.row.text, heading.row.separator) : [];
  if (another !== undefined && isCounting && NUMBERING_TITLE.test(title))
    refuse("file", "the first column numbers the rows; take it out, and leave only faces", {
      line: heading?.line,
    });
  table.checkGaps();
  return table.reader.list;
}
