// Faces as people type them for real dice: what each die shows.
import { distinct, itemAt } from "../basics/lists.js";
import { refuse } from "../basics/refusal.js";
import { counted, listWords, quote, tidyTyped } from "../basics/text.js";
import {
  type DiceWanted,
  type DieKind,
  dieShowing,
  hasPips,
  kindsIn,
  sidesOf,
  USUAL_SIDES,
} from "../game/die.js";

const MOST_LABELS_NAMED = 12;

/** A label as one word. */
function wordFor(label: string | number): string {
  return tidyTyped(`${label}`).replace(/[\s,]+/g, "-") || "blank";
}

/** The first side with this label, or 0. */
export function faceLabelled(kind: DieKind, word: string): number {
  return typeof kind === "number" ? 0 : kind.faces.findIndex((label) => wordFor(label) === wordFor(word)) + 1;
}

export function refuseFace(kind: DieKind, word: string): never {
  if (typeof kind === "number") refuse("usage", `${quote(word)} is not a face; faces are 1 to ${kind}`);
  const labels = distinct(kind.faces.map(wordFor));
  const named =
    labels.length > MOST_LABELS_NAMED ? [...labels.slice(0, MOST_LABELS_NAMED), "others"] : labels;
  return refuse(
    "usage",
    `${quote(word)} is not a face of ${quote(kind.name)}, which has ${listWords(named)}`,
  );
}

function hasNumerals(kind: DieKind): boolean {
  return typeof kind !== "number" && kind.faces.some((label) => /^\d+$/.test(`${label}`));
}

/** A label, or else a side's number. Where labels are numbers themselves, a side's is marked, as in `#3`. */
function faceTyped(kind: DieKind, word: string): number {
  const side = (hasNumerals(kind) ? /^#([1-9]\d*)$/ : /^#?([1-9]\d*)$/).exec(word)?.[1];
  return faceLabelled(kind, word) || (Number(side) <= sidesOf(kind) ? Number(side) : 0);
}

function wordsIn(text: string, kinds: readonly DieKind[]): string[] {
  // Digits may be run together, as in 335, only where no face could have two.
  const areDigits = kinds.every((kind) => (typeof kind === "number" ? kind < 10 : hasPips(kind)));
  return (areDigits ? text.replace(/\d(?=\d)/g, "$& ") : text).split(/[\s,]+/).filter((word) => word !== "");
}

/** Any number of six-sided dice. */
export function parseTypedFaces(text: string): readonly number[] {
  return wordsIn(text, []).map((word) => faceTyped(USUAL_SIDES, word) || refuseFace(USUAL_SIDES, word));
}

/** A face for each of these dice, in their order. */
export function parseThrow(text: string, wanted: DiceWanted): readonly number[] {
  const kinds = kindsIn(wanted);
  const words = wordsIn(text, kinds);
  const faces: number[] = [];
  while (words.length > 0) {
    const kind = itemAt(kinds, Math.min(faces.length, kinds.length - 1));
    // A label may be of several words, and may follow its die's name.
    const isNamed = typeof kind !== "number" && words.length > kinds.length - faces.length;
    if (isNamed && wordFor(kind.name) === wordFor(itemAt(words, 0)) && !faceLabelled(kind, kind.name))
      words.shift();
    const length = [4, 3, 2].find((count) => isNamed && faceLabelled(kind, words.slice(0, count).join(" ")));
    const word = words.splice(0, length ?? 1).join(" ");
    faces.push(faceTyped(kind, word) || refuseFace(kind, word));
  }
  return faces.length === kinds.length
    ? faces
    : refuse("illegal", `that is ${counted(faces.length, "face")}`);
}

/** The faces as they would be typed, so that they read back the same. */
export function formatThrow(faces: readonly number[], wanted: DiceWanted): string {
  const kinds = kindsIn(wanted);
  const words = faces.map((face, place) => {
    const kind = kinds[place] ?? USUAL_SIDES;
    const ways = [wordFor(dieShowing(kind, face).label ?? face), `${face}`];
    return ways.find((word) => faceTyped(kind, word) === face) ?? `#${face}`;
  });
  return words.join(" ");
}
