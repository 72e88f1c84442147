import { amend, fail, isTooLong, LINE_LIMIT_MESSAGE, misspelt, quote, type Result } from "@dicelog/engine";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { withoutComment } from "./values.js";

export interface Statement {
  readonly line: number;
  readonly word: string;
  readonly text: string;
}

const REPEATABLE = ["dice", "expect", ">"];

export function atLine<A>(line: number, result: Result<A>): Result<A> {
  return amend(result, { kind: "script", line });
}

function parseStatement(raw: string, line: number): Result<Statement | undefined> {
  if (isTooLong(raw)) return fail("limit", LINE_LIMIT_MESSAGE);
  const [, typed, rest = ""] = /^(>|[^\s#]\S*)\s*(.*)$/s.exec(raw.trim()) ?? [];
  if (typed === undefined) return right(undefined);
  const word = typed.toLowerCase();
  const text = word === ">" || (word === "expect" && /^output\s/i.test(rest)) ? rest : withoutComment(rest);
  // Decoding puts this character in place of bytes that it cannot read.
  if (text.includes("\ufffd")) return fail("script", "this line is not valid UTF-8; save the file as UTF-8");
  return right({ line, word, text });
}

export function parseStatements(lines: readonly string[]): Result<readonly Statement[]> {
  const statements: Statement[] = [];
  for (const [index, raw] of lines.entries()) {
    const statement = parseStatement(raw, index + 1);
    if (isLeft(statement)) return atLine(index + 1, statement);
    if (statement.right) statements.push(statement.right);
  }
  return right(statements);
}

/** Refuses the first statement that is unknown, empty or repeated. `settings` are those that may stand once. */
export function checkStatements(statements: readonly Statement[], settings: readonly string[]): Result<void> {
  const words = [...new Set([...settings, ...REPEATABLE])];
  const seen = new Map<string, number>();
  for (const { line, word, text } of statements) {
    if (!words.includes(word)) {
      const explain = (hint: string): string =>
        `unknown statement ${quote(word)}.${hint || ` A line starts with one of: ${words.join(" ")}`}`;
      return atLine(line, misspelt("script", word, words, explain));
    }
    if (seen.has(word))
      return atLine(line, fail("script", `${word} was already given on line ${seen.get(word)}`));
    if (text === "" && word !== ">") return atLine(line, fail("script", `${word} needs something after it`));
    if (!REPEATABLE.includes(word)) seen.set(word, line);
  }
  return right(undefined);
}
