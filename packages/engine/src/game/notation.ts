import type { Result } from "../basics/problem.js";
import { attempt, refuse, refuseMisspelt } from "../basics/refusal.js";
import { capitalised, listWords, quote, tidyTyped } from "../basics/text.js";
import { areFaces } from "./fields.js";
import type { Move } from "./move.js";

/** How moves are written and asked for. */
export interface Notation<Context = unknown, M = Move> {
  format(move: M): string;
  /** The moves in a line of text, which arrives trimmed and in lower case. */
  parse(text: string, context: Context): Result<readonly M[]>;
  /** How a person would answer the prompt with this move. */
  formatAnswer(move: M): string;
  prompt(context: Context, legalMoves: readonly M[]): string;
  /** Whole lines that Tab may complete. */
  completions(context: Context, legalMoves: readonly M[]): readonly string[];
  help(legalMoves: readonly M[]): readonly (readonly [typed: string, meaning: string])[];
  /** Words for a move that is not legal. */
  explainRefusal(context: Context, move: M): string;
  /** A question to ask first, if this text is more likely a slip than the move that it reads as. */
  doubt(text: string, context: Context, move: M): string | undefined;
}

export function wordsFor(value: unknown): string {
  if (Array.isArray(value) && value.every((item) => typeof item !== "object")) return value.join(" ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** A move's type and then its values, as in `keep 1 5`. `Moved` records this, whatever the game's notation. */
export function plainMoveText({ type, ...values }: Move): string {
  return `${type} ${Object.values(values).map(wordsFor).join(", ")}`.trim();
}

const MOVES_IN_PROMPT = 6;

/** Faces may be typed in any order and run together, and a move of one word by its start. */
function looselyNames(typed: string, written: string, move: Move): boolean {
  const letters = (text: string): string =>
    [...text.replace(/[\s,]/g, "").matchAll(/[1-6]+|./g)].map(([run]) => [...run].sort().join("")).join("");
  if (Object.values(move).some(areFaces)) return letters(typed) === letters(written);
  return /^\D+$/.test(written) && written.startsWith(typed);
}

function moveWritten(text: string, candidates: readonly Move[], format: Notation["format"]): Move {
  const moves = candidates.map((move) => ({ move, written: tidyTyped(format(move)) }));
  const exact = moves.find(({ written }) => written === text);
  const fits = exact
    ? [exact]
    : moves.filter(({ move, written }) => text !== "" && looselyNames(text, written, move));
  const known = (fits.length > 1 ? fits : moves).map(({ written }) => written);
  if (fits.length > 1) refuse("illegal", `${quote(text)} could be ${listWords(known, "or")}`);
  return (
    fits[0]?.move ??
    refuseMisspelt("illegal", text, known, (hint) => `${quote(text)} is not a move here.${hint}`)
  );
}

export function completeNotation(
  given: Partial<Notation>,
  candidates: (context: unknown) => readonly Move[],
): Notation {
  const format = given.format ?? plainMoveText;
  return {
    format,
    parse: (text, context) => attempt(() => [moveWritten(text, candidates(context), format)]),
    formatAnswer: format,
    prompt: (_, legal) =>
      legal.length > MOVES_IN_PROMPT
        ? "Your move (help lists them)?"
        : `${capitalised(listWords(legal.map(format), "or"))}?`,
    completions: (_, legal) => legal.map((move) => tidyTyped(format(move))),
    help: (legal) => legal.map((move) => [format(move), "make this move"]),
    explainRefusal: (_, move) => `${format(move)} is not legal now`,
    doubt: () => undefined,
    ...Object.fromEntries(Object.entries(given).filter(([, member]) => member !== undefined)),
  };
}
