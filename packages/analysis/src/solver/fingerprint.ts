import { refuse } from "@dicelog/engine/basics";

const DEEPEST = 100;
const MOST_TEXTS = 10_000;

// Words that no game's numbers are likely to be, to keep [1, [2]] apart from [[1], 2], and "1" from 1.
const LIST = 0x5bd1e995;
const RECORD = 0x27d4eb2f;
const END = 0x165667b1;
const FRACTION = 0x61c88647;
const TEXT = 0x3c6ef372;
const CONSTANT = 0x7feb352d;

const fraction = new Float64Array(1);
const fractionWords = new Int32Array(fraction.buffer);
const texts = new Map<string, { readonly low: number; readonly high: number }>();

/** 64 bits that stand for a value's structure, made without building a string. */
export class Fingerprint {
  low = 0;
  high = 0;
  /** The largest number or length in the value. */
  largest = 0;
  /** Lists that count as empty, wherever they are. */
  ignored: readonly unknown[] | undefined;

  begin(ignored?: readonly unknown[]): this {
    this.low = 0;
    this.high = 0;
    this.largest = 0;
    this.ignored = ignored;
    return this;
  }

  add(value: unknown, depth = 0): void {
    if (typeof value === "number") this.#addNumber(value);
    else if (typeof value === "object" && value !== null) this.#addObject(value, depth);
    else if (typeof value === "string") this.#addText(value);
    else if (typeof value === "boolean") this.#mix(CONSTANT + Number(value));
    else {
      this.#mix(CONSTANT + 2);
      this.#addText(String(value));
    }
  }

  toString(): string {
    return `${this.low} ${this.high}`;
  }

  #mix(word: number): void {
    let low = Math.imul(this.low ^ word, 0x9e3779b1) + 1;
    low ^= low >>> 15;
    let high = Math.imul((this.high + low) | 0, 0x85ebca6b);
    high ^= high >>> 13;
    this.low = (low + high) | 0;
    this.high = high;
  }

  #addNumber(value: number): void {
    if (value > this.largest && value !== Number.POSITIVE_INFINITY) this.largest = value;
    if (value !== (value | 0)) {
      fraction[0] = value;
      this.#mix(FRACTION);
      this.#mix(fractionWords[0] ?? 0);
      this.#mix(fractionWords[1] ?? 0);
    } else this.#mix(value);
  }

  #addText(text: string): void {
    let known = texts.get(text);
    if (!known) {
      const letters = new Fingerprint();
      for (let at = 0; at < text.length; at++) letters.#mix(text.charCodeAt(at));
      if (texts.size > MOST_TEXTS) texts.clear();
      known = letters;
      texts.set(text, known);
    }
    this.#mix(known.low ^ TEXT);
    this.#mix(known.high);
  }

  #addObject(value: object, depth: number): void {
    if (depth > DEEPEST)
      refuse(
        "unsupported",
        `its context holds itself, or is over ${DEEPEST} levels deep; a key could leave that part out`,
      );
    if (Array.isArray(value)) {
      const length = this.ignored?.includes(value) ? 0 : value.length;
      if (length > this.largest) this.largest = length;
      this.#mix(LIST + length);
      for (let at = 0; at < length; at++) this.add(value[at], depth + 1);
    } else if (value instanceof Map || value instanceof Set) this.#addObject([...value], depth + 1);
    else if (value instanceof Date) this.#addNumber(value.getTime());
    else {
      this.#mix(RECORD);
      for (const field in value) {
        this.#addText(field);
        this.add(Reflect.get(value, field), depth + 1);
      }
      this.#mix(END);
    }
  }
}
