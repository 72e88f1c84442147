// What `study` and `tournament` share: their flags for output, and stopping early.

import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { printable, refuse } from "@dicelog/engine/basics";
import { onFile, statsOf } from "@dicelog/node";
import type { Question, QuestionPage } from "@dicelog/pages";
import { formatFindings } from "@dicelog/report";
import { type CsvRow, formatCsv, prose, type TextLine } from "@dicelog/runner";
import type { Solving } from "@dicelog/solver";
import type { Command } from "commander";
import { commandOf } from "./command-line.js";
import { INTERRUPTED, onInterrupt } from "./exit.js";
import { csvFlag, JSON_FLAG, type JsonFlag } from "./flags.js";
import { givenGameFlags } from "./game-flags.js";
import { deliverPage } from "./page.js";
import { solving } from "./solving.js";
import { note, show, showJson } from "./terminal/output.js";
import { clearProgress } from "./terminal/progress.js";
import { write } from "./terminal/standard-output.js";

export interface FindingsFlags extends JsonFlag {
  readonly seed?: string;
  readonly out?: string;
  readonly csv?: boolean;
}

export function withFindingsFlags(command: Command, row: string): Command {
  return command
    .option("--seed <text>", "game i has the seed TEXT/i (default: a fresh one)")
    .option("--out <file>", "write a page with charts, or - for standard output")
    .option(...JSON_FLAG)
    .addOption(csvFlag(row));
}

/** So that a slip is not found only after the games have been played. */
export function checkOutput({ out, json, csv }: FindingsFlags): void {
  if (out === "-" && (json || csv))
    refuse("usage", "--out - leaves no room on standard output for --json or --csv");
  if (out === "") refuse("usage", "--out needs the name of a file");
  if (out === undefined || out === "-") return;
  if (statsOf(out)?.isDirectory()) refuse("file", "cannot write the page: it is a folder", { file: out });
  if (!statsOf(out)) onFile(out, "write the page", () => accessSync(dirname(out), constants.W_OK));
}

/** Ctrl-C aborts the signal, and what the work refuses from then on is no fault. */
export async function untilInterrupted(
  work: (solving: Solving & { readonly signal: AbortSignal }) => Promise<void>,
): Promise<boolean> {
  const stopping = new AbortController();
  onInterrupt(() => stopping.abort());
  try {
    await work({ ...solving, signal: stopping.signal });
  } catch (error) {
    if (!stopping.signal.aborted) throw error;
  } finally {
    onInterrupt(undefined);
    clearProgress();
  }
  if (stopping.signal.aborted) {
    process.exitCode = INTERRUPTED;
    note("Interrupted, so this is only what there is so far.");
  }
  return stopping.signal.aborted;
}

/** The command with these words and flags, and with the games' options that this run was given. */
export function commandToRepeat(
  words: readonly string[],
  flags: Readonly<Record<string, string | number | undefined>>,
): string {
  const all = [...givenGameFlags(), ...Object.entries(flags)];
  const given = all.flatMap(([flag, value]) =>
    value === undefined ? [] : `${value}`.startsWith("-") ? `--${flag}=${value}` : [`--${flag}`, `${value}`],
  );
  return commandOf([...words, ...given]);
}

export function questionLines({ question, answers }: Question): readonly (TextLine | string)[] {
  const lines = answers.flatMap(({ name, sentence, quoted }) => [
    prose(printable(name ? `${name}: ${sentence}` : sentence), "  "),
    ...(quoted?.split("\n").map((line) => `    ${line}`) ?? []),
  ]);
  return ["", { text: question, tone: "heading" }, ...lines];
}

export function openingLines({ title, lead, warnings = [] }: QuestionPage): readonly TextLine[] {
  return [{ text: printable(title), tone: "heading" }, ...[lead, ...warnings].map((text) => prose(text))];
}

interface Outputs {
  /** Whether the text's opening has been shown already. */
  readonly isBegun?: boolean;
  readonly findings: QuestionPage;
  readonly interrupted: boolean;
  readonly json: object | undefined;
  readonly csv: readonly CsvRow[];
  readonly lines: readonly (TextLine | string)[];
}

export async function present(outputs: Outputs | undefined, flags: FindingsFlags): Promise<void> {
  if (!outputs) return flags.json ? showJson({ games: 0, interrupted: true }) : note("No game was finished.");
  const { interrupted, json, csv, lines } = outputs;
  const warning = interrupted
    ? " It was interrupted, so the command at the end plays more than is shown here."
    : "";
  const findings = { ...outputs.findings, lead: outputs.findings.lead + warning };
  const { command } = findings;
  if (flags.out === "-") return deliverPage(flags.out, formatFindings(findings));
  if (flags.json) await showJson({ ...json, ...(interrupted && { interrupted }) });
  else if (flags.csv) await write(formatCsv(csv));
  else await show([...(outputs.isBegun ? [] : openingLines(findings)), ...lines, "", printable(command)]);
  if (flags.csv && flags.seed === undefined) note(`To repeat it: ${command}`);
  if (flags.out !== undefined) await deliverPage(flags.out, formatFindings(findings));
}
