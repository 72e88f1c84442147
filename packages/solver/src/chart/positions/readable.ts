// The solver can tell positions apart only by data that it can read. A closure or a class's private fields may hide more.
import { contentsOf, isCollection } from "@dicelog/engine/basics";
import { holdsCollections } from "@dicelog/engine/game";

/** Deeper than any position needs, and shallow enough to stop a cycle before the stack overflows. */
export const DEEPEST = 100;

/** Unreadable parts that every game of one set-up shares, such as a table of scoring functions. Each has a number. */
export type Constants = ReadonlyMap<unknown, number>;

const PLAIN_PROTOTYPES: readonly unknown[] = [Object.prototype, null, Array.prototype];

/** Whether its class is the language's own. A subclass may have private fields. */
export function isPlainCollection(value: object): boolean {
  return isCollection(value) && Reflect.get(globalThis, value.constructor.name) === value.constructor;
}

/** Whether a record has a field that a loop over its fields would miss. */
export function hasHiddenFields(record: object): boolean {
  const symbols = Object.getOwnPropertySymbols(record).length;
  return (
    (symbols > 0 && symbols > Number(holdsCollections(record))) ||
    Object.getOwnPropertyNames(record).length > Object.keys(record).length
  );
}

/** What the value is, if it cannot be read. Its parts are not looked at. */
function opacityOf(value: unknown): string | undefined {
  if (typeof value === "function" || typeof value === "symbol") return `a ${typeof value}`;
  if (typeof value !== "object" || value === null || isPlainCollection(value)) return undefined;
  if (!PLAIN_PROTOTYPES.includes(Object.getPrototypeOf(value)))
    return `an instance of ${value.constructor?.name || "a class"}`;
  return !Array.isArray(value) && hasHiddenFields(value) ? "an object with hidden fields" : undefined;
}

function partsOf(value: unknown): readonly (readonly [string, unknown])[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(isCollection(value) ? contentsOf(value) : value);
}

/** Names the first part that cannot be read, such as "context.seen is a function". */
export function unreadablePart(
  value: unknown,
  path: string,
  constants: Constants,
  depth = 0,
): string | undefined {
  if (constants.has(value)) return undefined;
  if (depth > DEEPEST)
    return `${path.split(".", 2).join(".")} holds itself, or is over ${DEEPEST} levels deep`;
  const opacity = opacityOf(value);
  if (opacity) return `${path} is ${opacity}`;
  for (const [field, part] of partsOf(value)) {
    const found = unreadablePart(part, `${path}.${field}`, constants, depth + 1);
    if (found) return found;
  }
  return undefined;
}

/** Compares two opening contexts. What is the very same in both was not made for one game, and so holds no game's state. */
export function constantsIn(one: unknown, other: unknown): Constants {
  const constants = new Map<unknown, number>();
  const none: Constants = new Map();
  const seen = new Set<unknown>();
  function compare(own: unknown, twin: unknown): void {
    if (seen.has(own) || !unreadablePart(own, "", none)) return;
    seen.add(own);
    if (own === twin) constants.set(own, constants.size);
    const twins = new Map(partsOf(twin));
    for (const [field, part] of opacityOf(own) ? [] : partsOf(own)) compare(part, twins.get(field));
  }
  compare(one, other);
  return constants;
}
