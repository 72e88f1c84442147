import { contentsOf, isCollection } from "@dicelog/engine/basics";
import { type Constants, DEEPEST, hasHiddenFields, isPlainCollection } from "./readable.js";

/** A bound on memory. A text that is dropped is only hashed again. */
const MOST_TEXTS = 10_000;

// Words that no game's numbers are likely to be, to keep [1, [2]] apart from [[1], 2], and "1" from 1.
const LIST = 0x5bd1e995;
const RECORD = 0x27d4eb2f;
const END = 0x165667b1;
const FRACTION = 0x61c88647;
const TEXT = 0x3c6ef372;
const LITERAL = 0x7feb352d;
const CONSTANT = 0x2545f491;

const fraction = new Float64Array(1);
const fractionWords = new Int32Array(fraction.buffer);
const texts = new Map<string, { readonly low: number; readonly high: number }>();

/** 64 bits that stand for a value's structure, made without building a string. */
export class Fingerprint {
  low = 0;
  high = 0;
  /** The largest number or length in the value. */
  largest = 0;
  /** Set if some part of the value could not be read, so that the bits do not stand for all of it. */
  isPartial = false;
  hasCollections = false;
  #isThorough = false;

  constructor(readonly constants: Constants = new Map()) {}

  /** A thorough print also looks for fields that are not enumerable, which is slow. */
  begin(isThorough = false): this {
    this.low = 0;
    this.high = 0;
    this.largest = 0;
    this.isPartial = false;
    this.hasCollections = false;
    this.#isThorough = isThorough;
    return this;
  }

  add(value: unknown, depth = 0): this {
    if (typeof value === "number") this.#addNumber(value);
    else if (typeof value === "object" && value !== null) this.#addObject(value, depth);
    else if (typeof value === "string") this.#addText(value);
    else if (typeof value === "boolean") this.#mix(LITERAL + Number(value));
    else if (typeof value === "function" || typeof value === "symbol")
      this.isPartial ||= !this.#addConstant(value);
    else {
      this.#mix(LITERAL + 2);
      this.#addText(String(value));
    }
    return this;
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

  #addConstant(value: unknown): boolean {
    const number = this.constants.get(value);
    if (number !== undefined) this.#mix(CONSTANT + number);
    return number !== undefined;
  }

  #addObject(value: object, depth: number): void {
    if (this.isPartial || (this.constants.size > 0 && this.#addConstant(value))) return;
    const prototype: unknown = Object.getPrototypeOf(value);
    if (depth > DEEPEST) {
      this.isPartial = true;
    } else if (Array.isArray(value) && prototype === Array.prototype) {
      const { length } = value;
      if (length > this.largest) this.largest = length;
      this.#mix(LIST + length);
      for (let at = 0; at < length; at++) this.add(value[at], depth + 1);
    } else if (prototype === Object.prototype || prototype === null) {
      this.#mix(RECORD);
      for (const field in value) {
        this.#addText(field);
        this.add(Reflect.get(value, field), depth + 1);
      }
      this.#mix(END);
      if (this.#isThorough && hasHiddenFields(value)) this.isPartial = true;
    } else if (isCollection(value) && isPlainCollection(value)) {
      this.hasCollections = true;
      this.#addText(value.constructor.name);
      this.#addObject(contentsOf(value), depth + 1);
    } else {
      this.isPartial = true;
    }
  }
}
