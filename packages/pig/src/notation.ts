import { fail, quote, type Result, suggestion } from "@dicelog/engine";
import { right } from "fp-ts/lib/Either.js";

export type PigMove = { readonly type: "roll" } | { readonly type: "pass" };

export const ROLL: PigMove = { type: "roll" };
export const PASS: PigMove = { type: "pass" };
export const MOVES: readonly PigMove[] = [ROLL, PASS];

export const WORDS: ReadonlyMap<string, PigMove> = new Map<string, PigMove>([
  ["y", ROLL],
  ["yes", ROLL],
  ["roll", ROLL],
  ["n", PASS],
  ["no", PASS],
  ["pass", PASS],
  ["hold", PASS],
]);

export function parseMoves(text: string): Result<readonly PigMove[]> {
  const moves: PigMove[] = [];
  for (const word of text.split(" ")) {
    const move = WORDS.get(word);
    if (!move) {
      const hint = suggestion(word, [...WORDS.keys()]);
      return fail("illegal", `${quote(word)} is not an answer.${hint} Type y to roll again or n to pass`);
    }
    moves.push(move);
  }
  return right(moves);
}
