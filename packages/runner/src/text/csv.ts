import { printable } from "@dicelog/engine/basics";

/** A leading apostrophe stops a spreadsheet from reading a name as a formula. */
export function csvText(given: string): string {
  const text = printable(given);
  const inert = /^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text;
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
