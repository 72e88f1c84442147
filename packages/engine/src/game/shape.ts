// Checks for objects that hold functions. Each failure names its place, such as options[0].least.

import { isRecord } from "../result/json.js";
import { didYouMean, nearest, quote, showValue } from "../result/text.js";

/** Says what is wrong with the value at this path, if anything is. */
export type ShapeCheck = (value: unknown, path: string) => string | undefined;

export function must(wanted: string, fits: (value: unknown) => boolean): ShapeCheck {
  return (value, path) =>
    fits(value)
      ? undefined
      : `${path} must be ${wanted}, not ${typeof value === "function" ? "a function" : showValue(value)}`;
}

export function firstFlaw<T>(
  items: Iterable<T>,
  flawIn: (item: T) => string | undefined,
): string | undefined {
  for (const item of items) {
    const flaw = flawIn(item);
    if (flaw !== undefined) return flaw;
  }
  return undefined;
}

export const aFunction: ShapeCheck = must("a function", (value) => typeof value === "function");

export const aText: ShapeCheck = must("text", (value) => typeof value === "string");

export const aWhole = must("a whole number", Number.isSafeInteger);

export const anObject = must("an object", isRecord);

export function optional(check: ShapeCheck): ShapeCheck {
  return (value, path) => (value === undefined ? undefined : check(value, path));
}

export function listOf(check: ShapeCheck): ShapeCheck {
  return (value, path) =>
    Array.isArray(value)
      ? firstFlaw(value.entries(), ([index, item]) => check(item, `${path}[${index}]`))
      : must("a list", () => false)(value, path);
}

export function recordOf(check: ShapeCheck): ShapeCheck {
  return (value, path) =>
    isRecord(value)
      ? firstFlaw(Object.entries(value), ([key, item]) => check(item, `${path}.${key}`))
      : anObject(value, path);
}

/** An object with these members, and maybe others. */
export function having(members: Readonly<Record<string, ShapeCheck>>): ShapeCheck {
  return (value, path) =>
    isRecord(value)
      ? firstFlaw(Object.entries(members), ([key, check]) =>
          check(value[key], path === "" ? key : `${path}.${key}`),
        )
      : anObject(value, path || "a game");
}

/** An object with no other members, since a misspelt one would be ignored. */
export function just(members: Readonly<Record<string, ShapeCheck>>): ShapeCheck {
  return (value, path) => {
    const stray = Object.keys(isRecord(value) ? value : {}).find((key) => !Object.hasOwn(members, key));
    if (stray === undefined) return having(members)(value, path);
    return `${path || "a game"} has no member ${quote(stray)}.${didYouMean(nearest(stray, Object.keys(members)))}`;
  };
}
