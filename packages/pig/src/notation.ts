import { misspelt, type Notation, quote, type Result } from "@dicelog/engine";
import { right } from "fp-ts/lib/Either.js";
import type { PigContext } from "./context.js";
import { PASS, type PigMove, ROLL } from "./moves.js";

const WORDS: ReadonlyMap<string, PigMove> = new Map<string, PigMove>([
  ["y", ROLL],
  ["yes", ROLL],
  ["roll", ROLL],
  ["n", PASS],
  ["no", PASS],
  ["pass", PASS],
  ["hold", PASS],
]);

function parse(text: string): Result<readonly PigMove[]> {
  const moves: PigMove[] = [];
  for (const word of text.split(" ")) {
    const move = WORDS.get(word);
    if (!move) {
      const advice = "Type y to roll again or n to pass";
      return misspelt(
        "illegal",
        word,
        [...WORDS.keys()],
        (hint) => `${quote(word)} is not an answer.${hint} ${advice}`,
      );
    }
    moves.push(move);
  }
  return right(moves);
}

export const pigNotation: Partial<Notation<PigContext, PigMove>> = {
  parse,
  format: ({ type }) => type,
  formatAnswer: ({ type }) => (type === "roll" ? "y" : "n"),
  prompt: () => "Roll again?",
  completions: () => [...WORDS.keys()].filter((word) => word.length > 1),
  help: () => [
    ["y, yes, roll", "roll again"],
    ["n, no, pass, hold", "bank the turn's points"],
    ["y y n", "answer several prompts at once"],
  ],
};
