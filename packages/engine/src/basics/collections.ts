// Sets, Maps, Dates and typed arrays keep their contents out of their fields, where freezing and JSON do not reach.

type TypedArray = Iterable<number | bigint> & { set(items: readonly unknown[]): void; slice(): TypedArray };

export type Collection = Set<unknown> | Map<unknown, unknown> | Date | TypedArray;

export function isCollection(value: unknown): value is Collection {
  return (
    value instanceof Set ||
    value instanceof Map ||
    value instanceof Date ||
    (ArrayBuffer.isView(value) && Symbol.iterator in value)
  );
}

/** The members in order. A Map gives pairs of a key and a value, and a Date gives its time. */
export function contentsOf(collection: Collection): unknown[] {
  return collection instanceof Date ? [collection.getTime()] : [...collection];
}

/** Puts back what `contentsOf` gave. */
export function refill(collection: Collection, contents: readonly unknown[]): void {
  if (collection instanceof Date) {
    collection.setTime(Number(contents[0]));
  } else if (collection instanceof Set) {
    collection.clear();
    for (const member of contents) collection.add(member);
  } else if (collection instanceof Map) {
    collection.clear();
    for (const [key, value] of contents.filter(Array.isArray)) collection.set(key, value);
  } else {
    collection.set(contents);
  }
}
