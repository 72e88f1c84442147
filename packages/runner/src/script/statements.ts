import { eachLine } from "@dicelog/engine";
import {
  amending,
  groupDigits,
  isTooLong,
  LINE_LIMIT_MESSAGE,
  MAX_STATEMENTS,
  quote,
  refuse,
  refuseMisspelt,
} from "@dicelog/engine/basics";
import { withoutComment } from "./values.js";

export interface Statement {
  readonly line: number;
  readonly word: string;
  readonly text: string;
}

const REPEATABLE = ["dice", "expect", ">"];

export function atLine<A>(line: number, act: () => A): A {
  return amending(() => ({ kind: "script", line }), act);
}

export function parseStatements(script: string): readonly Statement[] {
  const statements: Statement[] = [];
  eachLine(script, (raw, line) => {
    if (isTooLong(raw)) refuse("script", LINE_LIMIT_MESSAGE, { line });
    const [, typed, rest = ""] = (raw[0] !== "#" && /^(>|[^\s#]\S*)\s*(.*)$/s.exec(raw.trim())) || [];
    if (typed === undefined) return;
    const word = typed.toLowerCase();
    const text = word === ">" || (word === "expect" && /^output\s/i.test(rest)) ? rest : withoutComment(rest);
    // Decoding puts this character in place of bytes that it cannot read.
    if (text.includes("\ufffd"))
      refuse("script", "this line is not valid UTF-8; save the file as UTF-8", { line });
    if (statements.push({ line, word, text }) > MAX_STATEMENTS)
      refuse("script", `a script is limited to ${groupDigits(MAX_STATEMENTS)} statements`, { line });
  });
  return statements;
}

/** Refuses the first statement that is unknown, empty or repeated. `settings` are those that may stand once. */
export function checkStatements(statements: readonly Statement[], settings: readonly string[]): void {
  const words = [...new Set([...settings, ...REPEATABLE])];
  const seen = new Map<string, number>();
  for (const { line, word, text } of statements) {
    if (!words.includes(word)) {
      const explain = (hint: string): string =>
        `unknown statement ${quote(word)}.${hint || ` A line starts with one of: ${words.join(" ")}`}`;
      refuseMisspelt("script", word, words, explain, { line });
    }
    if (seen.has(word)) refuse("script", `${word} was already given on line ${seen.get(word)}`, { line });
    if (text === "" && word !== ">") refuse("script", `${word} needs something after it`, { line });
    if (!REPEATABLE.includes(word)) seen.set(word, line);
  }
}
