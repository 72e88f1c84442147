import { distinct } from "../../basics/lists.js";
import type { Result } from "../../basics/problem.js";
import { attempt, refuse, refuseMisspelt } from "../../basics/refusal.js";
import { capitalised, listWords, quote, tidyTyped } from "../../basics/text.js";
import type { Die } from "../die.js";
import { areFaces } from "../fields.js";
import type { Move } from "../move.js";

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
  /** What advice calls a move, given as it is formatted, where its button says something else. */
  adviceName?(written: string): string;
  /** The default notation, with the labels of these dice in place of their faces. Absent if the game has its own. */
  labelledBy?(dice: readonly Die[]): Notation<Context, M>;
}

export function wordsFor(value: unknown): string {
  if (Array.isArray(value) && value.every((item) => typeof item !== "object")) return value.join(" ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** A move's type and then its values, as in `keep 1 5`. `Moved` records this, whatever the game's notation. */
export function plainMoveText({ type, ...values }: Move): string {
  return `${type} ${Object.values(values).map(wordsFor).join(", ")}`.trim();
}

/** More moves than this do not fit on one line. */
const MOVES_IN_PROMPT = 6;

/** Faces may be typed in any order, and run together if each has one digit. A move of one word may be typed by its start. */
function looselyNames(typed: string, written: string, move: Move, areDigits: boolean): boolean {
  const letters = (text: string): string =>
    [...text.replace(/[\s,]/g, "").matchAll(/\d+|./g)].map(([run]) => [...run].sort().join("")).join("");
  const words = (text: string): string => `${text.match(/\d+|[^\d\s,]+/g)?.sort()}`;
  if (!Object.values(move).some(areFaces)) return /^\D+$/.test(written) && written.startsWith(typed);
  return areDigits ? letters(typed) === letters(written) : words(typed) === words(written);
}

function moveWritten(text: string, candidates: readonly Move[], format: Notation["format"]): Move {
  const moves = candidates.map((move) => ({ move, written: tidyTyped(format(move)) }));
  const exact = moves.find(({ written }) => written === text);
  const areDigits = moves.every(({ move, written }) =>
    Object.values<unknown>(move)
      .filter(areFaces)
      .flat()
      .every((face) => face < 10 && written.includes(`${face}`)),
  );
  const fits = exact
    ? [exact]
    : moves.filter(({ move, written }) => text !== "" && looselyNames(text, written, move, areDigits));
  const known = distinct((fits.length > 0 ? fits : moves).map(({ written }) => written));
  if (fits.length > 0 && known.length > 1)
    refuse("illegal", `${quote(text)} could be ${listWords(known, "or")}`);
  return (
    fits[0]?.move ??
    refuseMisspelt("illegal", text, known, (hint) => `${quote(text)} is not a move here.${hint}`)
  );
}

function labelled(move: Move, dice: readonly Die[]): string {
  if (!("faces" in move && areFaces(move.faces))) return plainMoveText(move);
  const faces = move.faces.map((face) => dice.find((die) => die.face === face)?.label ?? face);
  return plainMoveText(Object.assign({}, move, { faces }));
}

export function completeNotation(
  given: Partial<Notation>,
  candidates: (context: unknown) => readonly Move[],
): Notation {
  const format = given.format ?? plainMoveText;
  const written = (moves: readonly Move[]): readonly string[] => distinct(moves.map((move) => format(move)));
  const parse: Notation["parse"] = (text, context) =>
    attempt(() => [moveWritten(text, candidates(context), format)]);

  function labelledBy(dice: readonly Die[]): Notation {
    const own = completeNotation({ ...given, format: (move) => labelled(move, dice) }, candidates);
    // Scripts and outside bots write faces as numbers.
    return { ...own, parse: (text, context) => (/\d/.test(text) ? parse : own.parse)(text, context) };
  }

  return {
    format,
    parse,
    formatAnswer: format,
    prompt: (_, legal) =>
      written(legal).length > MOVES_IN_PROMPT
        ? "Your move (help lists them)?"
        : `${capitalised(listWords(written(legal), "or"))}?`,
    completions: (_, legal) => written(legal).map(tidyTyped),
    help: (legal) => written(legal).map((text) => [text, "make this move"]),
    explainRefusal: (_, move) => `${format(move)} is not legal now`,
    doubt: () => undefined,
    ...(!given.format && !given.parse && { labelledBy }),
    ...Object.fromEntries(Object.entries(given).filter(([, member]) => member !== undefined)),
  };
}
