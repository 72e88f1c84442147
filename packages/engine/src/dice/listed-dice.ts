// Faces that are listed beforehand: numbers as a log holds them, or labels. A file may have tens of millions.
import { MAX_SIDES } from "../basics/limits.js";
import { getOrCreate, itemAt } from "../basics/lists.js";
import { amending, refuse } from "../basics/refusal.js";
import { groupDigits } from "../basics/text.js";
import { kindsIn, sidesOf } from "../game/die.js";
import type { Dice, FaceList } from "./dice.js";
import { faceLabelled, refuseFace } from "./typed-faces.js";

/** Each label has a 16-bit code, above those of the faces. */
const MOST_LABELS = 60_000;
const WORD = /[^\s,]*/y;
const ZERO = "0".charCodeAt(0);

function isGap(code: number): boolean {
  return code === 0x20 || code === 0x2c || code === 0x09;
}

/** Gathers a list of faces. If every die's `sides` are known, any other face is refused at once. */
export class FaceReader {
  count = 0;
  #codes = new Uint16Array(256);
  readonly #labels = new Map<string, number>();

  constructor(readonly sides: number | undefined) {}

  get list(): FaceList {
    return { codes: this.#codes.subarray(0, this.count), labels: [...this.#labels.keys()] };
  }

  /** Reads faces split by commas or white space. */
  read(text: string, from = 0, to = text.length): this {
    for (let at = from; at < to; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      const isAlone = at + 1 === to || isGap(text.charCodeAt(at + 1));
      if (isAlone && digit >= 1 && digit <= Math.min(9, this.sides ?? 9)) {
        this.#add(digit);
      } else if (!isGap(digit + ZERO)) {
        WORD.lastIndex = at;
        const word = (WORD.exec(text)?.[0] ?? "").slice(0, to - at);
        if (word !== "") this.#add(this.#codeFor(word));
        at += word.length;
      }
    }
    return this;
  }

  #codeFor(word: string): number {
    if (/^[1-9]\d*$/.test(word) && Number(word) <= (this.sides ?? MAX_SIDES)) return Number(word);
    if (this.sides !== undefined) refuseFace(this.sides, word);
    if (this.#labels.size > MOST_LABELS)
      refuse("limit", `a list of faces is limited to ${groupDigits(MOST_LABELS)} different words`);
    return getOrCreate(this.#labels, word, () => MAX_SIDES + 1 + this.#labels.size);
  }

  #add(code: number): void {
    if (this.count === this.#codes.length) {
      const larger = new Uint16Array(2 * this.count);
      larger.set(this.#codes);
      this.#codes = larger;
    }
    this.#codes[this.count++] = code;
  }
}

/** The list as it was written. */
export function wordsListed({ codes, labels }: FaceList): string[] {
  return Array.from(codes, (code) => (code > MAX_SIDES ? itemAt(labels, code - MAX_SIDES - 1) : `${code}`));
}

/** `taken` is how many faces came before these. */
export function listedDice(unused: FaceList, taken = 0): Dice {
  const { codes, labels } = unused;
  return {
    unused,
    throw(wanted) {
      const kinds = kindsIn(wanted);
      if (kinds.length > codes.length) return undefined;
      const faces = kinds.map((kind, place) => {
        const code = codes[place] ?? 0;
        if (code <= sidesOf(kind)) return code;
        const [word = ""] = wordsListed({ codes: codes.subarray(place, place + 1), labels });
        return amending(
          ({ message }) => ({ message: `face ${groupDigits(taken + place + 1)} of the list: ${message}` }),
          () => faceLabelled(kind, word) || refuseFace(kind, word),
        );
      });
      return {
        faces,
        rest: listedDice({ codes: codes.subarray(kinds.length), labels }, taken + kinds.length),
      };
    },
  };
}
