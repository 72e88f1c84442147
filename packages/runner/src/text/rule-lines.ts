import { listWords, printable, quote, refuse, refuseMisspelt } from "@dicelog/engine/basics";
import { dashed, type Game, type Options, rulesOf } from "@dicelog/engine/game";
import { prose, type TextLine } from "./wrapping.js";

function termLine([term, meaning]: readonly [string, string]): TextLine {
  return prose(printable(`${term}: ${meaning}`), "  ");
}

/** A game with no rules in words has its summary. */
export function ruleLines(game: Game, options?: Options): readonly TextLine[] {
  const paragraphs = game.rules.length > 0 ? rulesOf(game, options) : [game.summary];
  return paragraphs.flatMap((text, place) => [
    ...(place > 0 ? [{ text: "" }] : []),
    prose(printable(text), "  "),
  ]);
}

export function glossaryLines({ glossary }: Game): readonly TextLine[] {
  return Object.entries(glossary).map(termLine);
}

/** What a term means. `move` is the same text as a move, if it is one, so that a box's short name works too. */
export function helpOn({ name, glossary }: Game, typed: string, move = ""): readonly TextLine[] {
  const terms = Object.entries(glossary);
  if (terms.length === 0) refuse("illegal", `${name} has no terms to explain; type rules, or help alone`);
  const exact = terms.filter(([term]) => [dashed(typed), move.split(" ").at(-1)].includes(dashed(term)));
  const found = exact.length > 0 ? exact : terms.filter(([term]) => dashed(term).includes(dashed(typed)));
  const known = Object.keys(glossary);
  const word = (hint: string): string =>
    `there is no help on ${quote(typed)}.${hint || ` There is on ${listWords(known)}`}`;
  return found.length > 0 ? found.map(termLine) : refuseMisspelt("illegal", dashed(typed), known, word);
}
