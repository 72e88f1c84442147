// JSON.parse says neither where text goes wrong nor why, and lets a repeated key pass. This does, for text that is in doubt.

import { isRecord, parseJson } from "../result/json.js";
import { quote } from "../result/text.js";

export interface Flaw {
  readonly index: number;
  readonly cause: string;
}

export interface Diagnosis {
  readonly flaw?: Flaw;
  /** The outermost keys so far, each with the text of its value if that is a string or a number. The last may be cut short. */
  readonly fields: readonly { readonly key: string; value?: string }[];
}

const STRING = /"(?:[^"\\\p{Cc}]|[\x7f-\x9f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*/uy;
const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?(?![\w.])|true|false|null/y;
const CUT_SCALAR = /(?:-|-?\d+(?:\.\d*)?(?:[eE][+-]?)?|t|tr|tru|f|fa|fal|fals|n|nu|nul)$/y;
const CUT_ESCAPE = /(?:\\(?:u[\da-fA-F]{0,3})?)?$/y;
const SPACE = /[ \t\r\n]*/y;

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

export function describeCharacter(character: string): string | undefined {
  if (/[“”„‘’]/.test(character)) return "a curly quote, as a word processor writes";
  if (/[\u00a0\u2007\u202f]/.test(character)) return "a non-breaking space";
  if (character === "\0") return "a zero byte, as a crash or UTF-32 leaves";
  if (character === "\ufffd") return "a byte that is not UTF-8";
  if (character === "'") return "a single quote";
  if (/[\r\n]/.test(character)) return "the end of the line";
  return /[\p{Z}\p{Cf}]/u.test(character) && character !== " "
    ? `the invisible character U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`
    : undefined;
}

type Wanted = "a value" | "a key in straight double quotes" | "a colon" | "a comma or a closing bracket";

/** Reads the start of an object, as far as the text goes. */
export function diagnose(text: string): Diagnosis {
  const fields: { key: string; value?: string }[] = [];
  /** For each open bracket, the keys seen if it is an object's. */
  const open: (Set<string> | undefined)[] = [];
  let wanted: Wanted = "a value";
  let mayClose = false;
  const unexpected = (index: number, instead: string): Diagnosis => {
    const character = text[index] ?? "";
    return {
      fields,
      flaw: { index, cause: `${describeCharacter(character) ?? quote(character)} in place of ${instead}` },
    };
  };

  for (let at = 0; ; ) {
    at += matchAt(SPACE, text, at)?.length ?? 0;
    const character = text[at];
    if (character === undefined) return { fields };
    const keys = open.at(-1);
    let token = character;
    if (mayClose && character === (keys ? "}" : "]")) {
      open.pop();
      wanted = "a comma or a closing bracket";
    } else if (wanted === "a colon" || wanted === "a comma or a closing bracket") {
      if (character !== (wanted === "a colon" ? ":" : ",")) return unexpected(at, wanted);
      wanted = character === "," && keys ? "a key in straight double quotes" : "a value";
    } else if (wanted === "a value" && "{[".includes(character)) {
      open.push(character === "{" ? new Set() : undefined);
      wanted = character === "{" ? "a key in straight double quotes" : "a value";
    } else {
      const isKey: boolean = wanted !== "a value";
      const body = matchAt(STRING, text, at);
      const isClosed = body !== undefined && text[at + body.length] === '"';
      if (body !== undefined && !isClosed && matchAt(CUT_ESCAPE, text, at + body.length) === undefined)
        return unexpected(at + body.length, "a closing quote");
      const scalar =
        body !== undefined || isKey
          ? undefined
          : (matchAt(CUT_SCALAR, text, at) ?? matchAt(SCALAR, text, at));
      if (body === undefined && scalar === undefined) return unexpected(at, wanted);
      token = scalar ?? (isClosed ? `${body}"` : text.slice(at));
      const word = isClosed ? String(parseJson(token)) : (body?.slice(1) ?? token);
      if (isKey && isClosed && keys?.has(word))
        return { fields, flaw: { index: at, cause: `the key ${quote(word)} twice` } };
      if (isKey) keys?.add(word);
      const last = fields.at(-1);
      if (open.length === 1 && isKey) fields.push({ key: word });
      else if (open.length === 1 && last) last.value = word;
      wanted = isKey ? "a colon" : "a comma or a closing bracket";
    }
    mayClose = wanted === "a comma or a closing bracket" || "{[".includes(token);
    at += token.length;
  }
}

function keysIn(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  const inner: readonly unknown[] = Object.values(value);
  let keys = Array.isArray(value) ? 0 : inner.length;
  for (const item of inner) if (typeof item === "object") keys += keysIn(item);
  return keys;
}

/** Deeper than any event, and too shallow to overflow a stack. */
const MOST_BRACKETS = 2000;

/** The object, if the text is one and repeats no key. */
export function parseObject(text: string): Readonly<Record<string, unknown>> | undefined {
  const record = parseJson(text);
  if (!isRecord(record)) return undefined;
  let colons = 0;
  for (let at = text.indexOf(":"); at >= 0; at = text.indexOf(":", at + 1)) colons++;
  // Each key has a colon, so only spare colons can hide a repeat.
  return (text.length < MOST_BRACKETS && colons === keysIn(record)) || !diagnose(text).flaw
    ? record
    : undefined;
}
