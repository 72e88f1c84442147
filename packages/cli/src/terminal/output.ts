import { setImmediate as nextTick } from "node:timers/promises";
import { type Awaitable, formatProblem, type Line, type Problem } from "@dicelog/engine";
import { formatLine } from "@dicelog/runner";
import { clearProgress } from "./progress.js";

const STYLES: Readonly<Record<NonNullable<Line["tone"]>, string>> = {
  heading: "1",
  quiet: "2",
  bad: "31",
  good: "32",
};
const WRITES_BETWEEN_BREATHS = 200;

export const onTerminal: boolean = process.stdout.isTTY === true;
const inColour = onTerminal && !process.env.NO_COLOR && process.env.TERM !== "dumb";
let writes = 0;

export function write(text: string): Awaitable<void> {
  if (!process.stdout.write(text)) return new Promise((resolve) => process.stdout.once("drain", resolve));
  // Signals and a closed pipe are only noticed between tasks.
  return ++writes % WRITES_BETWEEN_BREATHS === 0 ? nextTick() : undefined;
}

function paint(line: Line | string): string {
  if (typeof line === "string") return line;
  return inColour && line.tone ? `\x1b[${STYLES[line.tone]}m${formatLine(line)}\x1b[0m` : formatLine(line);
}

export function show(lines: readonly (Line | string)[]): Awaitable<void> {
  return lines.length === 0 ? undefined : write(`${lines.map(paint).join("\n")}\n`);
}

export function showJson(value: unknown): Awaitable<void> {
  return write(`${JSON.stringify(value)}\n`);
}

/** Says something on standard error. */
export function note(message: string): void {
  clearProgress();
  process.stderr.write(`${formatProblem({ message })}\n`);
}

export function withRemedy({ message, code }: Omit<Problem, "kind">): string {
  return code === "unknown-game" ? `${message}. Load any other with --plugin FILE` : message;
}

export function warn(problem: Omit<Problem, "kind">): void {
  note(formatProblem({ ...problem, message: `warning: ${withRemedy(problem)}` }));
}
