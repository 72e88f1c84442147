import type { Problem } from "../result/problem.js";
import { printable, quote } from "../result/text.js";
import type { Piece } from "./event-scanner.js";
import { describeCharacter, diagnose } from "./json-syntax.js";

const EXPECTED = "expected an event as one JSON object";

/** Why this piece is no event, with the line of the fault and the text round it. */
export function problemIn({ text, line }: Piece): Problem {
  if (!text.startsWith("{")) {
    const cause = [...text.slice(0, 8)].map(describeCharacter).find((name) => name !== undefined);
    return { kind: "log", line, message: `${EXPECTED}, found ${cause ? `${cause}, in ` : ""}${quote(text)}` };
  }
  const { flaw } = diagnose(text);
  const lines = text.slice(0, flaw?.index).split(/\r\n|\r|\n/);
  const before = lines.at(-1) ?? "";
  // A line that lacks its closing brace only goes wrong where the next event begins.
  if (!flaw || (lines.length > 1 && before.trim() === "" && text[flaw.index] === "{"))
    return {
      kind: "log",
      line,
      message: `${EXPECTED}, found one that is never closed: ${quote(text.split(/[\r\n]/)[0] ?? "")}`,
    };
  const excerpt = `${before.length > 30 ? "…" : ""}${before.slice(-30)}${text.slice(flaw.index, flaw.index + 20).split(/[\r\n]/)[0]}`;
  return {
    kind: "log",
    line: line + lines.length - 1,
    message: `${EXPECTED}, found ${flaw.cause}, at column ${before.length + 1}: ${printable(excerpt.trim())}`,
  };
}

/**
 * Why this last piece cannot be a write that was cut off, if it cannot. That leaves the start of an event, and maybe
 * zeros or half a character. `shapes` has the fields of each type of event, and `seq` is the next one's.
 */
export function problemInLast(
  piece: Piece,
  shapes: ReadonlyMap<string, readonly string[]>,
  seq: number,
): Problem | undefined {
  let end = piece.text.length;
  while (end > 0 && "\0\ufffd".includes(piece.text[end - 1] ?? "")) end--;
  const text = piece.text.slice(0, end);
  if (text === "") return undefined;
  const { flaw, fields } = diagnose(text);
  if (flaw || !text.startsWith("{") || /[\r\n]/.test(text)) return problemIn({ ...piece, text });

  const type = fields.find(({ key }) => key === "type")?.value ?? "";
  const known = (key: string): readonly string[] | undefined =>
    key === "type" ? [...shapes.keys()] : key === "seq" ? ["0", `${seq}`] : undefined;
  const keys = shapes.get(type) ?? [...shapes.values()].flat();
  const fits = (word: string, words: readonly string[]): boolean =>
    words.includes(word) || (text.endsWith(word) && words.some((whole) => whole.startsWith(word)));
  const stray = fields.flatMap(({ key, value }) =>
    !fits(key, keys) ? key : value !== undefined && !fits(value, known(key) ?? [value]) ? value : [],
  )[0];
  return stray === undefined
    ? undefined
    : {
        kind: "log",
        line: piece.line,
        message: `${EXPECTED}, found one that is never closed, and no event here has ${quote(stray)}`,
      };
}
