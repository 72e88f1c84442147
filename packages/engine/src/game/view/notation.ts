import { isRight } from "fp-ts/lib/Either.js";
import { distinct, itemAt } from "../../basics/lists.js";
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

/** What `Moved` records, whatever the game's notation: the move's type, and its values with commas between. */
export function loggedMoveText({ type, ...values }: Move): string {
  return `${type} ${Object.values(values).map(wordsFor).join(", ")}`.trim();
}

/** A move as it is typed, as in `keep 1 5` or `cross red 3`. Commas stay only where two lists could run together. */
export function plainMoveText(move: Move): string {
  const { type, ...values } = move;
  const parts = Object.values(values);
  return parts.filter((part) => typeof part === "object" || /\s/.test(`${part}`)).length > 1
    ? loggedMoveText(move)
    : [type, ...parts.map(wordsFor)].filter((part) => part !== "").join(" ");
}

/** More moves than this do not fit on one line. */
const MOVES_IN_PROMPT = 6;

function hasFaces(move: Move): boolean {
  return Object.values(move).some(areFaces);
}

function wordsIn(text: string): string[] {
  return text.match(/-?\d+|[^\d\s,]+/g) ?? [];
}

/**
 * Commas never matter, and a move of one word may be typed by its start.
 * Faces that have no order may be typed in any, and run together if each has one digit.
 */
function looselyNames(typed: string, written: string, hasAnyOrder: boolean, areDigits: boolean): boolean {
  const words = (text: string): string => {
    const parts = wordsIn(hasAnyOrder && areDigits ? text.replace(/\d/g, " $&") : text);
    return `${hasAnyOrder ? parts.sort() : parts}`;
  };
  return (
    words(typed) === words(written) || (!hasAnyOrder && /^\D+$/.test(written) && written.startsWith(typed))
  );
}

/** The one candidate that this text names. */
export function moveWritten(
  text: string,
  candidates: readonly Move[],
  format: Notation["format"],
  hasAnyOrder: (move: Move) => boolean = hasFaces,
): Move {
  const moves = candidates.map((move) => ({ move, written: tidyTyped(format(move)) }));
  const exact = moves.find(({ written }) => written === text);
  const areDigits = moves.every(({ move, written }) => !(hasAnyOrder(move) && /\d\d/.test(written)));
  const fits = exact
    ? [exact]
    : moves.filter(
        ({ move, written }) => text !== "" && looselyNames(text, written, hasAnyOrder(move), areDigits),
      );
  const known = distinct((fits.length > 0 ? fits : moves).map(({ written }) => written));
  if (fits.length > 0 && known.length > 1)
    refuse("illegal", `${quote(text)} could be ${listWords(known, "or")}`);
  return (
    fits[0]?.move ??
    refuseMisspelt("illegal", text, known, (hint) => `${quote(text)} is not a move here.${hint}`)
  );
}

/** The move with labels for the numbers in these fields. */
function labelled(move: Move, dice: readonly Die[], isFaceField: (name: string) => boolean): string {
  const label = (face: unknown): unknown => dice.find((die) => die.face === face)?.label ?? face;
  const labels = Object.entries(move)
    .filter(([name]) => isFaceField(name))
    .map(([name, value]) => [name, Array.isArray(value) ? value.map(label) : label(value)]);
  return plainMoveText({ ...move, ...Object.fromEntries(labels) });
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
    const labelling = (isFaceField: (name: string) => boolean): Notation =>
      completeNotation({ ...given, format: (move) => labelled(move, dice, isFaceField) }, candidates);
    const own = labelling((name) => /^faces?$/.test(name));
    return {
      ...own,
      parse(text, context) {
        // Any field may hold a face, though only its name can tell. Scripts and outside bots write faces as numbers.
        const fields = distinct(candidates(context).flatMap(Object.keys));
        const others = [labelling(() => true), ...fields.map((field) => labelling((name) => name === field))];
        const readings = [own.parse, parse, ...others.map((other) => other.parse)].map((read) =>
          read(text, context),
        );
        return readings.find(isRight) ?? itemAt(readings, 0);
      },
    };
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
