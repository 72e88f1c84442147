import { printable } from "@dicelog/engine/basics";

/** Where a cell would be read as a formula. Many spreadsheets split on semicolons, even within quotes, so one may start there. */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** A leading apostrophe keeps a name as text. */
function csvText(given: string): string {
  const inert = printable(given).replace(FORMULA, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export type CsvRow = readonly (string | number | boolean | undefined)[];

export function formatCsv(rows: readonly CsvRow[]): string {
  return rows
    .map((row) => `${row.map((cell) => (typeof cell === "string" ? csvText(cell) : cell)).join(",")}\n`)
    .join("");
}
