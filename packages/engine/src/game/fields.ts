import * as t from "io-ts";
import { isRecord } from "../basics/json.js";
import { MAX_SIDES } from "../basics/limits.js";
import { listWords } from "../basics/text.js";

/** The codec of one field of an event. */
export interface Field<A> extends t.Type<A> {}

export function refinement<A>(name: string, is: (value: unknown) => value is A): Field<A> {
  return new t.Type(
    name,
    is,
    (value, context) => (is(value) ? t.success(value) : t.failure(value, context)),
    t.identity,
  );
}

function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}

export function areFaces(value: unknown): value is readonly number[] {
  if (!Array.isArray(value)) return false;
  for (const face of value) if (!(Number.isInteger(face) && face >= 1 && face <= MAX_SIDES)) return false;
  return true;
}

export const Count: Field<number> = refinement("a whole number", isCount);

export const Faces: Field<readonly number[]> = refinement("a list of faces", areFaces);

export const Score: Field<number> = refinement("a number", (value): value is number =>
  Number.isFinite(value),
);

export const AnObject: Field<Readonly<Record<string, unknown>>> = refinement("an object", isRecord);

/** Codecs for the fields of events. Any other io-ts codec will do as well. */
export const field = {
  /** A whole number from 0, such as a seat. */
  count: Count,
  /** Any number, such as a score that may be negative. */
  number: Score,
  faces: Faces,
  text: refinement("text", (value): value is string => typeof value === "string"),
  flag: refinement("true or false", (value): value is boolean => typeof value === "boolean"),
  oneOf: <const Word extends string>(...words: readonly Word[]): Field<Word> =>
    refinement(listWords(words, "or"), (value): value is Word => words.some((word) => word === value)),
  listOf: <A>(item: Field<A>): Field<readonly A[]> => t.readonlyArray(item, `a list, each ${item.name}`),
} as const;
