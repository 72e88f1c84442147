import { distance } from "fastest-levenshtein";
import { contentsOf, isCollection } from "./collections.js";

/** Characters that move a cursor, break a line or reorder what follows, and halves of characters. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;

export function printable(text: string): string {
  return text.replace(
    new RegExp(UNPRINTABLE, "gu"),
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** `printable`, but with line breaks and tabs kept, for text that may be laid out over several lines. */
export function printableLines(text: string): string {
  return UNPRINTABLE.test(text) ? text.replace(/[^\n\t]+/g, printable) : text;
}

/** Someone else's text, made short and harmless for a message. */
export function quote(text: string): string {
  const start = [...text.slice(0, 140)].slice(0, 70).join("");
  return `"${printable(start)}${start.length < text.length ? "…" : ""}"`;
}

/** Like JSON, but bounded in depth and length, since the value may be anything. */
export function showValue(value: unknown, depth = 3): string {
  if (typeof value === "string") return quote(value);
  if (typeof value !== "object" || value === null) return value === undefined ? "nothing" : String(value);
  if (depth === 0) return "…";
  if (isCollection(value)) return `${value.constructor.name} ${showValue(contentsOf(value), depth)}`;
  const isList = Array.isArray(value);
  const entries = Object.entries(value);
  const parts = entries
    .slice(0, 12)
    .map(([key, inner]) => `${isList ? "" : `${quote(key)}:`}${showValue(inner, depth - 1)}`);
  const body = `${parts.join(",")}${entries.length > parts.length ? ",…" : ""}`;
  return isList ? `[${body}]` : `{${body}}`;
}

export function listWords(words: readonly string[], conjunction = "and"): string {
  if (words.length < 2) return words.join("");
  return `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

export function groupDigits(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(\.|$))/g, ",");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${groupDigits(count)} ${count === 1 ? one : many}`;
}

/** The known word that is a typo away, if there is one. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const word = typed.slice(0, 40).toLowerCase();
  return known
    .map((candidate) => ({ candidate, edits: distance(word, candidate.toLowerCase()) }))
    .filter(({ edits }) => edits <= Math.min(3, Math.floor(word.length / 2)))
    .sort((a, b) => a.edits - b.edits)[0]?.candidate;
}

export function didYouMean(word: string | undefined): string {
  return word === undefined ? "" : ` Did you mean ${word}?`;
}

/** Case, spacing and the full-width letters of East Asian keyboards never matter. */
export function tidyTyped(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ");
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** A message as it stands alone, with a capital and a full stop. */
export function sentence(message: string): string {
  return capitalised(message).replace(/(?<![.?!])$/, ".");
}

/** A chance in whole percent, or finer near the ends, so that it never reads as certain or impossible when it is not. */
export function formatChance(chance: number): string {
  const margin = Math.min(chance, 1 - chance);
  if (margin > 1e-6 && margin < 0.001) return chance < 0.5 ? "under 0.1%" : "over 99.9%";
  return `${(100 * chance).toFixed(margin > 1e-6 && margin < 0.05 ? 1 : 0)}%`;
}
