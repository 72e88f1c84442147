import type { RawLine } from "@dicelog/engine";
import { TOO_LONG } from "@dicelog/engine";
import { LINE_LIMIT_MESSAGE, printable, refuse, tidyTyped } from "@dicelog/engine/basics";
import type { Line } from "@dicelog/engine/game";
import type { GameConsole } from "./console.js";

const LONGEST_ECHO = 200;

/** A refusal's reason, as a line of dialogue. */
function refusalLine(reason: string): Line {
  const sentence = printable(reason.replace(/^(?!\S+ (?:is|needs) )./u, (first) => first.toUpperCase()));
  return { text: `  ${sentence}${/[.?]$/.test(sentence) ? "" : "."}`, tone: "bad" };
}

export function textOf(line: RawLine): string {
  return line === TOO_LONG ? refuse("limit", LINE_LIMIT_MESSAGE) : line;
}

export function echoOf(line: string | typeof TOO_LONG): string {
  return line === TOO_LONG ? "…" : printable(line.trim().slice(0, LONGEST_ECHO));
}

export async function showRefusal(console: GameConsole, reason: string): Promise<void> {
  const line = refusalLine(reason);
  await console.show([line]);
  console.refused?.(line.text.trim());
}

/** Anything but yes is no. Gives nothing at the end of input. */
export async function confirm(console: GameConsole, question: string): Promise<boolean | undefined> {
  const line = await console.ask({ prompt: `  ${question} (y/n) `, takesBlank: true });
  return line === undefined ? undefined : line !== TOO_LONG && /^y(es)?$/.test(tidyTyped(line));
}
