// A context is read-only. Plain data is frozen. Collections cannot be, so they are compared before and after each use.
import { type Collection, contentsOf, isCollection, refill } from "../../basics/collections.js";
import { sameValue } from "../../basics/json.js";

/** Marks a context that may hold collections. A plugin has its own copy of the library, so the symbol is a shared one. */
const HOLDS_COLLECTIONS = Symbol.for("dicelog.holdsCollections");

export class ChangedInPlace extends Error {}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function holdsCollections(context: unknown): boolean {
  return isObject(context) && HOLDS_COLLECTIONS in context;
}

class Freezer {
  hasMetCollection = false;
  /** Objects that came frozen may still have parts that are not, and may be in a cycle. */
  #cameFrozen: Set<object> | undefined;

  /** A part that is the very one that `before` has in its place has been frozen already. */
  freezeParts(value: object, before: unknown): void {
    if (Array.isArray(value)) {
      const earlier = Array.isArray(before) ? before : [];
      for (let at = 0; at < value.length; at++) this.#freeze(value[at], earlier[at]);
    } else {
      for (const field of Object.keys(value)) {
        const part: unknown = Reflect.get(value, field);
        // A linked list grows by holding its earlier self.
        if (part !== before) this.#freeze(part, isObject(before) ? Reflect.get(before, field) : undefined);
      }
    }
  }

  #freeze(value: unknown, before: unknown): void {
    if (!isObject(value) || value === before || value instanceof RegExp) return;
    const isSpecial = !Array.isArray(value) && isCollection(value);
    if (isSpecial || Object.isFrozen(value)) {
      this.#cameFrozen ??= new Set();
      if (this.#cameFrozen.has(value)) return;
      this.#cameFrozen.add(value);
    }
    if (isSpecial) this.hasMetCollection = true;
    this.freezeParts(isSpecial ? contentsOf(value) : Object.freeze(value), before);
  }
}

/** Freezes a value all the way down. `before` is the read-only context that it was made from, if there is one. */
export function readOnly<T>(value: T, before?: unknown): T {
  if (!isObject(value) || value === before) return value;
  const freezer = new Freezer();
  freezer.freezeParts(value, before);
  if (!(freezer.hasMetCollection || holdsCollections(before)) || holdsCollections(value))
    return Object.freeze(value);
  const markable = Object.isExtensible(value) ? value : { ...value };
  return Object.freeze(Object.defineProperty(markable, HOLDS_COLLECTIONS, { value: true }));
}

interface Snapshot {
  readonly collection: Collection;
  readonly path: string;
  readonly contents: readonly unknown[];
}

function snapshotsIn(value: unknown, path: string, seen: Set<object>): Snapshot[] {
  if (!isObject(value) || seen.has(value)) return [];
  seen.add(value);
  if (!isCollection(value))
    return Object.entries(value).flatMap(([field, part]) => snapshotsIn(part, `${path}.${field}`, seen));
  const contents = contentsOf(value);
  return [
    { collection: value, path, contents },
    ...contents.flatMap((part) => snapshotsIn(part, path, seen)),
  ];
}

function restore(snapshots: readonly Snapshot[]): void {
  const changed = snapshots.filter(
    ({ collection, contents }) => !sameValue(contentsOf(collection), contents),
  );
  for (const { collection, contents } of changed) refill(collection, contents);
  const [first] = changed;
  if (first)
    throw new ChangedInPlace(
      `changed the ${first.collection.constructor.name} in ${first.path} in place, but the context is read-only. Make a new one`,
    );
}

/** If `act` changes a collection in the context, this undoes the change and throws. */
export function keepingCollections<A>(context: unknown, act: () => A): A {
  const snapshots = snapshotsIn(context, "context", new Set());
  try {
    return act();
  } finally {
    restore(snapshots);
  }
}

/** `keepingCollections` for a context from `readOnly`. It costs nothing unless that has met a collection. */
export function unchanging<A>(context: unknown, act: () => A): A {
  return holdsCollections(context) ? keepingCollections(context, act) : act();
}

/** A copy that can be given to code that nothing watches, such as a library user's bot. */
export function withCollectionsCopied(value: unknown): unknown {
  if (value instanceof Date) return new Date(value);
  if (value instanceof Set) return new Set([...value].map(withCollectionsCopied));
  if (value instanceof Map)
    return new Map([...value].map(([key, part]) => [key, withCollectionsCopied(part)]));
  if (isCollection(value) && "slice" in value) return value.slice();
  if (Array.isArray(value)) return value.map(withCollectionsCopied);
  if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(
    Object.entries(value).map(([field, part]) => [field, withCollectionsCopied(part)]),
  );
}
