import { attempt, quote, refuseMisspelt } from "@dicelog/engine/basics";
import type { Notation } from "@dicelog/engine/game";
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
  ["bank", PASS],
]);

function parseWord(word: string): PigMove {
  const explain = (hint: string): string =>
    `${quote(word)} is not an answer.${hint} Type y to roll again or n to pass`;
  return WORDS.get(word) ?? refuseMisspelt("illegal", word, [...WORDS.keys()], explain);
}

export const pigNotation: Partial<Notation<PigContext, PigMove>> = {
  parse: (text) => attempt(() => text.split(" ").map(parseWord)),
  format: ({ type }) => type,
  adviceName: (written) => (written === "pass" ? "bank" : written),
  formatAnswer: ({ type }) => (type === "roll" ? "y" : "n"),
  prompt: () => "Roll again?",
  completions: () => [...WORDS.keys()].filter((word) => word.length > 1),
  help: () => [
    ["y, yes, roll", "roll again"],
    ["n, no, bank, pass, hold", "bank the turn's points"],
    ["y y n", "answer several prompts at once"],
  ],
};
