// JSON.parse reads each event. But it says neither where text goes wrong nor why, and lets a repeated key pass,
// which would let two programs read two games in one log. So text that is in doubt gets a second look.

import { isRecord, parseJson } from "../basics/json.js";
import { LINE_LIMIT_MESSAGE } from "../basics/limits.js";
import { itemAt } from "../basics/lists.js";
import { refuse } from "../basics/refusal.js";
import { printable, quote } from "../basics/text.js";
import type { EventFields } from "../game/events.js";

/** A string as far as it goes, a word or a number, or any other character. */
const TOKEN = /"(?:[^"\\\n]|\\.?)*"?|[\w.+-]+|[^ \t\n]/gu;

const A_KEY = "a key in straight double quotes";
const A_COMMA = "a comma or a closing bracket";

/** The first token that does not belong, in the start of an object. It adds the outermost keys and values to `words`. */
function flawInJson(text: string, words: string[] = []): { index: number; cause: string } | undefined {
  /** For each open bracket, the keys seen if it is an object's. */
  const open: (Set<unknown> | undefined)[] = [];
  let [wanted, previous] = ["a value", ""];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const keys = open.at(-1);
    const value = parseJson(token);
    const isCut = index + token.length === text.length && /^["\w-]/.test(token);
    if (open.length === 1 && !":,}".includes(token)) words.push(`${value ?? token.replace(/^"/, "")}`);
    if (token === (keys ? "}" : "]") && (wanted === A_COMMA || "{[".includes(previous))) {
      open.pop();
      wanted = A_COMMA;
    } else if (wanted === A_KEY && token[0] === '"' && (value !== undefined || isCut)) {
      if (keys?.has(value)) return { index, cause: `the key ${quote(String(value))} twice` };
      keys?.add(value);
      wanted = "a colon";
    } else if ((wanted === "a colon" && token === ":") || (wanted === A_COMMA && token === ",")) {
      wanted = token === "," && keys ? A_KEY : "a value";
    } else if (wanted === "a value" && "{[".includes(token)) {
      open.push(token === "{" ? new Set() : undefined);
      wanted = token === "{" ? A_KEY : "a value";
    } else if (wanted === "a value" && (value !== undefined || (isCut && /^("|-|\d|t|f|n)/.test(token)))) {
      wanted = A_COMMA;
    } else if (token[0] === '"' && value === undefined) {
      return { index, cause: "a string that is never closed, or that holds a bad character" };
    } else {
      return { index, cause: `${describeOddity(token) ?? quote(token)} in place of ${wanted}` };
    }
    previous = token;
  }
  return undefined;
}

function describeOddity(text: string): string | undefined {
  if (/[“”„‘’]/.test(text)) return "a curly quote, as a word processor writes";
  if (/[\u00a0\u2007\u202f]/.test(text)) return "a non-breaking space";
  if (text.includes("\0")) return "a zero byte, as a crash leaves, or UTF-16 with no byte-order mark";
  if (text.includes("\ufffd")) return "a byte that is not UTF-8";
  if (text.includes("'")) return "a single quote";
  const code = /(?! )[\p{Z}\p{Cf}]/u.exec(text)?.[0].codePointAt(0);
  return code === undefined
    ? undefined
    : `the invisible character U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** The object, if the text is one and repeats no key. */
export function parseObject(text: string): Readonly<Record<string, unknown>> | undefined {
  const record = parseJson(text);
  if (!isRecord(record)) return undefined;
  let colons = 0;
  for (let at = text.indexOf(":"); at >= 0; at = text.indexOf(":", at + 1)) colons++;
  // Each key has a colon, so only spare colons can hide a repeat.
  return colons === keysIn(record, 3) || !flawInJson(text) ? record : undefined;
}

function keysIn(value: unknown, depth: number): number {
  if (typeof value !== "object" || value === null || depth === 0) return 0;
  const inner: readonly unknown[] = Object.values(value);
  let keys = Array.isArray(value) ? 0 : inner.length;
  for (const item of inner) if (typeof item === "object") keys += keysIn(item, depth - 1);
  return keys;
}

function refuseFound(found: string, line: number): never {
  return refuse("log", `expected an event as one JSON object, found ${found}`, { line });
}

/** Says why this text, which starts on this line, is no event. */
export function refuseBroken(text: string, line: number): never {
  const oddity = describeOddity(text.slice(0, 8));
  if (!text.startsWith("{")) refuseFound(`${oddity ? `${oddity}, in ` : ""}${quote(text)}`, line);
  const flaw = flawInJson(text);
  const lines = text.slice(0, flaw?.index).split("\n");
  const before = itemAt(lines, lines.length - 1);
  // A line that lacks its closing brace only goes wrong where the next event begins.
  if (!flaw || (lines.length > 1 && before.trim() === "" && text[flaw.index] === "{"))
    refuseFound(`one that is never closed: ${quote(itemAt(lines, 0))}`, line);
  const excerpt = `${before.length > 30 ? "…" : ""}${before.slice(-30)}${text.slice(flaw.index, flaw.index + 20).split("\n")[0]}`;
  return refuseFound(
    `${flaw.cause}, at column ${before.length + 1}: ${printable(excerpt.trim())}`,
    line + lines.length - 1,
  );
}

/** A line that lacks its closing brace swallows those after it, and that is then the cause to name. */
export function refuseOverlong(text: string, line: number): never {
  if (text.includes("\n") && flawInJson(text)) refuseBroken(text, line);
  return refuse("limit", LINE_LIMIT_MESSAGE, { line });
}

/**
 * Refuses a log's last text unless it could be a write that was cut off, since `resume` would remove a typo as if it were one.
 * A cut write leaves the start of an event, and maybe zeros or half a character. `seq` is the next event's.
 */
export function checkTorn(rest: string, line: number, fields: EventFields, seq: number): void {
  const text = rest.replace(/(?<![\0\ufffd])[\0\ufffd]+$/, "");
  if (text === "") return;
  const words: string[] = [];
  if (!text.startsWith("{") || text.includes("\n") || flawInJson(text, words)) refuseBroken(text, line);
  const type = words.find((_, at) => at % 2 === 1 && words[at - 1] === "type") ?? "";
  const keys = ["seq", "type", ...Object.keys(fields[type] ?? Object.assign({}, ...Object.values(fields)))];
  const valuesOf = (key = ""): readonly string[] | undefined =>
    key === "type" ? Object.keys(fields) : key === "seq" ? ["0", `${seq}`] : undefined;
  const stray = words.find((word, at) => {
    const known = (at % 2 === 0 ? keys : valuesOf(words[at - 1])) ?? [word];
    return !known.some((whole) => whole === word || (text.endsWith(word) && whole.startsWith(word)));
  });
  if (stray !== undefined)
    refuseFound(`one that is never closed, and no event here has ${quote(stray)}`, line);
}
