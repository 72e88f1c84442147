import { printable } from "@dicelog/engine/basics";

/** A leading apostrophe stops a spreadsheet from reading a name as a formula. */
function csvText(given: string): string {
  const text = printable(given);
  const inert = /^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text;
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export type CsvRow = readonly (string | number | boolean | undefined)[];

export function formatCsv(rows: readonly CsvRow[]): string {
  return rows
    .map((row) => `${row.map((cell) => (typeof cell === "string" ? csvText(cell) : cell)).join(",")}\n`)
    .join("");
}
