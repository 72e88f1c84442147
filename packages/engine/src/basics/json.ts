import { contentsOf, isCollection } from "./collections.js";

/** Deep equality. Sets and Maps must have the same members in the same order, since code can see that order. */
export function sameValue(expected: unknown, found: unknown): boolean {
  if (expected === found) return true;
  if (typeof expected !== "object" || typeof found !== "object" || !expected || !found)
    return Object.is(expected, found);
  if (Array.isArray(expected) || Array.isArray(found)) {
    if (!Array.isArray(expected) || !Array.isArray(found)) return false;
    for (let at = 0; at < expected.length; at++) if (!sameValue(expected[at], found[at])) return false;
    return expected.length === found.length;
  }
  if (isCollection(expected) || isCollection(found))
    return (
      isCollection(expected) &&
      isCollection(found) &&
      expected.constructor === found.constructor &&
      sameValue(contentsOf(expected), contentsOf(found))
    );
  const fields = Object.entries(expected);
  return (
    fields.length === Object.keys(found).length &&
    fields.every(([field, value]) => sameValue(value, Reflect.get(found, field)))
  );
}

/** JSON that loses no data: a Set or a typed array is a list, a Map is a list of pairs, and a BigInt is its digits. */
export function formatJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) => {
    if (typeof part === "bigint") return `${part}`;
    return isCollection(part) ? contentsOf(part) : part;
  });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
