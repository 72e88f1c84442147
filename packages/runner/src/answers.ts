import { type RawLine, TOO_LONG } from "@dicelog/engine";
import { LINE_LIMIT_MESSAGE, printable, problemIn, refuse, tidyTyped } from "@dicelog/engine/basics";
import type { Line } from "@dicelog/engine/game";
import type { GameConsole, Question } from "./console.js";
import type { TextLine } from "./text/wrapping.js";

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

/** Asks until `reply` gives an answer, showing any lines that it gives, or why it refuses. The end of input gives nothing. */
export async function askUntil<A>(
  console: GameConsole,
  question: Question,
  reply: (line: RawLine) => Promise<A | TextLine[]>,
): Promise<A | undefined> {
  for (let line = await console.ask(question); line !== undefined; line = await console.ask(question)) {
    try {
      const answer = await reply(line);
      if (!Array.isArray(answer)) return answer;
      await console.show(answer);
    } catch (error) {
      const refusal = refusalLine(problemIn(error).message);
      await console.show([refusal]);
      console.refused?.(refusal.text.trim());
    }
  }
  return undefined;
}

/** Anything but yes is no. Gives nothing at the end of input. */
export async function confirm(console: GameConsole, question: string): Promise<boolean | undefined> {
  const line = await console.ask({ prompt: `  ${question} (y/n) `, takesBlank: true });
  return line === undefined ? undefined : line !== TOO_LONG && /^y(es)?$/.test(tidyTyped(line));
}
