import {
  type Awaitable,
  formatProblem,
  type Problem,
  printable,
  printableLines,
  withRemedy,
} from "@dicelog/engine/basics";
import type { Line } from "@dicelog/engine/game";
import { rowsOf, SCREEN_WIDTH, type ScreenSize, type TextLine } from "@dicelog/runner";
import { clearProgress } from "./progress.js";
import { write } from "./standard-output.js";

const STYLES: Readonly<Record<NonNullable<Line["tone"]>, string>> = {
  heading: "1",
  quiet: "2",
  bad: "31",
  good: "32",
};
export const onTerminal: boolean = process.stdout.isTTY === true;
const inColour = onTerminal && !process.env.NO_COLOR && process.env.TERM !== "dumb";
export const USUAL_SIZE: ScreenSize = { columns: SCREEN_WIDTH, rows: 24 };

export function screenSize(): ScreenSize | undefined {
  return onTerminal
    ? { columns: process.stdout.columns || SCREEN_WIDTH, rows: process.stdout.rows || USUAL_SIZE.rows }
    : undefined;
}

/** A terminal's own eight colours, by number. Other names have no like there. */
const INKS = ["", "red", "green", "yellow|gold|orange", "blue", "magenta|purple|pink", "cyan|teal"];

function inked(text: string, colour = ""): string {
  const hex = /^#(..)(..)(..)$/.exec(colour.replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3"))?.slice(1);
  const ink = INKS.findIndex((names) => names !== "" && new RegExp(names, "i").test(colour));
  const style = hex ? `38;2;${hex.map((part) => Number.parseInt(part, 16)).join(";")}` : ink > 0 && `3${ink}`;
  return style ? `\x1b[${style}m${text}\x1b[0m` : text;
}

/** Every line is shown through this, so no plugin's or player's text can send the terminal an escape code. */
function paint(given: TextLine | string): string {
  const line: TextLine = typeof given === "string" ? { text: given } : given;
  if (inColour && line.spans)
    return line.spans.map(({ text, colour }) => inked(printable(text), colour)).join("");
  const text = printableLines(rowsOf(line, screenSize()?.columns).join("\n"));
  return inColour && line.tone ? `\x1b[${STYLES[line.tone]}m${text}\x1b[0m` : text;
}

/** For a picture that must look the same whatever the terminal's own colours. */
export function lightOnDark(text: string): string {
  return inColour ? `\x1b[97;40m${text}\x1b[0m` : text;
}

export function show(lines: readonly (TextLine | string)[]): Awaitable<void> {
  return lines.length === 0 ? undefined : write(`${lines.map(paint).join("\n")}\n`);
}

export function showJson(value: unknown): Awaitable<void> {
  return write(`${printable(JSON.stringify(value))}\n`);
}

/** Says something on standard error. */
export function note(message: string): void {
  clearProgress();
  process.stderr.write(`${formatProblem({ message })}\n`);
}

export function warn(problem: Omit<Problem, "kind">): void {
  note(formatProblem({ ...problem, message: `warning: ${withRemedy(problem)}` }));
}
