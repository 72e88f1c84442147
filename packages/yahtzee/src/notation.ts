import { parseTypedFaces } from "@dicelog/engine";
import {
  amending,
  ascending,
  attempt,
  listWords,
  nearest,
  quote,
  refuse,
  refuseMisspelt,
} from "@dicelog/engine/basics";
import type { Notation } from "@dicelog/engine/game";
import { HAND_SIZE } from "./boxes.js";
import { entryFor } from "./card.js";
import { cardOf, type YahtzeeContext } from "./context.js";
import { boxesAllowedIn, boxNumber, type YahtzeeMove } from "./moves.js";
import type { YahtzeeRules } from "./rules.js";
import { holds } from "./scoring.js";

const ALIASES: Readonly<Record<string, readonly string[]>> = {
  ones: ["1s", "aces"],
  twos: ["2s"],
  threes: ["3s"],
  fours: ["4s"],
  fives: ["5s"],
  sixes: ["6s"],
  "one-pair": ["1p", "pair"],
  "two-pairs": ["2p"],
  "three-of-a-kind": ["3k", "3-of-a-kind"],
  "four-of-a-kind": ["4k", "4-of-a-kind"],
  "full-house": ["fh"],
  "small-straight": ["ss"],
  "large-straight": ["ls"],
  "little-straight": ["ls"],
  "big-straight": ["bs"],
};

export function formatMove(move: YahtzeeMove): string {
  if (move.type === "score") return `score ${move.box}`;
  return move.faces.length === 0 ? "roll" : `keep ${move.faces.join(" ")}`;
}

/** A box by its name, an alias, or a start that fits no other box. */
export function parseBox(rules: YahtzeeRules, text: string, otherWords: readonly string[] = []): string {
  const typed = text
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");
  const names = rules.boxes.map(({ name }) => name);
  const exact = rules.boxes.find(({ name }) => name === typed || ALIASES[name]?.includes(typed));
  const fits = exact ? [exact.name] : names.filter((name) => name.startsWith(typed));
  if (fits.length > 1) refuse("illegal", `${quote(text)} could be ${listWords(fits, "or")}`);
  if (fits[0] !== undefined) return fits[0];
  const known = [...names, ...otherWords];
  const misread = nearest(typed, known) === undefined ? (typed.split("-")[0] ?? "") : typed;
  const advice = otherWords.length > 0 ? ` ${WHAT_WORKS}` : "";
  return refuseMisspelt(
    "illegal",
    misread,
    misread === typed ? known : otherWords,
    (hint) => `${quote(text)} is not a box.${hint || advice}`,
  );
}

const WHAT_WORKS = "Type keep with some faces, roll, or a box's name";

function parseKeep(text: string): YahtzeeMove {
  const faces = amending(
    ({ message }) => ({ kind: "illegal", message: `${message}, as in keep 3 3 5` }),
    () => parseTypedFaces(text),
  );
  if (faces.length === 0) refuse("illegal", "keep needs faces, as in keep 3 3 5; roll throws all five again");
  return { type: "keep", faces: ascending(faces) };
}

/** Throwing some dice again is keeping the others. */
function parseRoll(hand: readonly number[], text: string): YahtzeeMove {
  const thrown = amending(
    ({ message }) => ({ kind: "illegal", message: `${message}, as in roll 2 6` }),
    () => parseTypedFaces(text),
  );
  const kept = [...hand];
  for (const face of thrown) {
    if (!kept.includes(face))
      refuse("illegal", `you cannot roll ${thrown.join(" ")}; the dice are ${hand.join(" ")}`);
    kept.splice(kept.indexOf(face), 1);
  }
  return { type: "keep", faces: kept };
}

function parseMove({ rules, hand }: YahtzeeContext, text: string): YahtzeeMove {
  if (/^(r|(re-?)?roll( all)?|keep (none|nothing))$/.test(text)) return { type: "keep", faces: [] };
  if (/^(keep|hold) (all|everything)$/.test(text))
    refuse("illegal", "to keep all five, score them: type a box's name");
  const thrown = /^(?:(?:re-?)?roll|throw) ?(\d.*)$/.exec(text)?.[1];
  if (thrown !== undefined) return parseRoll(hand, thrown);
  const kept = /^(?:keep|hold|k)(?![a-z])(.*)$/.exec(text)?.[1];
  if (kept !== undefined) return parseKeep(kept);
  if (/^[1-6][1-6, ]*$/.test(text)) refuse("illegal", `to keep those dice, type keep ${text.slice(0, 20)}`);
  if (text === "score") refuse("illegal", `score needs a box, as in score ${rules.boxes[0]?.name}`);
  return { type: "score", box: parseBox(rules, text.replace(/^score /, ""), ["keep", "roll", "score"]) };
}

function allowedNames(context: YahtzeeContext): readonly string[] {
  const allowed = boxesAllowedIn(context);
  return context.rules.boxes.filter((_, box) => holds(allowed, box)).map(({ name }) => name);
}

function explainRefusal(context: YahtzeeContext, move: YahtzeeMove): string {
  const choices = listWords(allowedNames(context), "or");
  if (move.type === "keep") {
    if (context.rollsLeft === 0) return `no rolls are left; score ${choices}`;
    if (move.faces.length >= HAND_SIZE)
      return "keeping all five leaves nothing to roll; keep fewer, or score a box";
    return `you cannot keep ${move.faces.join(" ")}; the dice are ${context.hand.join(" ")}`;
  }
  const box = boxNumber(context.rules, move.box);
  if (box < 0) return `${quote(move.box)} is not a box; score ${choices}`;
  if (holds(cardOf(context).filled, box)) return `${move.box} is already filled; score ${choices}`;
  return `under the forced Joker rule, this Yahtzee must go in ${choices}`;
}

function completions(context: YahtzeeContext): readonly string[] {
  const names = allowedNames(context);
  return [
    ...names,
    ...names.map((name) => `score ${name}`),
    ...(context.rollsLeft > 0 ? ["keep ", "roll"] : []),
  ];
}

function prompt({ rollsLeft }: YahtzeeContext): string {
  return rollsLeft === 0
    ? "Score which box?"
    : `Keep, roll or score (${rollsLeft} ${rollsLeft === 1 ? "roll" : "rolls"} left)?`;
}

/** In Pig, y rolls again. Here it would scratch the Yahtzee box for good. */
function doubt(text: string, context: YahtzeeContext, move: YahtzeeMove): string | undefined {
  if (move.type !== "score" || !/^[a-z]$/.test(text)) return undefined;
  const { rules, hand } = context;
  const { points } = entryFor(rules, cardOf(context), hand, boxNumber(rules, move.box));
  return points === 0 ? `Score 0 in ${move.box}?` : undefined;
}

export const yahtzeeNotation: Partial<Notation<YahtzeeContext, YahtzeeMove>> = {
  format: formatMove,
  parse: (text, context) => attempt(() => [parseMove(context, text)]),
  explainRefusal,
  completions,
  prompt,
  doubt,
  help: () => [
    ["keep 3 3 5", "keep those faces and roll the rest (also keep 335)"],
    ["roll, roll 2 6", "roll all five again, or just those faces"],
    ["score full-house", "fill a box (also full house, fh, or just the start of its name)"],
  ],
};
