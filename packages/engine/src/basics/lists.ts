/** Indexing for places where a missing item would be a bug. */
export function itemAt<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`no item ${index} among ${items.length}`);
  return item;
}

/** Moves the first `by` items to the end. */
export function rotated<T>(items: readonly T[], by = 1): T[] {
  return [...items.slice(by), ...items.slice(0, by)];
}

/** The first thing that `look` finds in any of the items. */
export function firstFound<T, Found>(
  items: Iterable<T>,
  look: (item: T) => Found | undefined,
): Found | undefined {
  for (const item of items) {
    const found = look(item);
    if (found !== undefined) return found;
  }
  return undefined;
}

export function distinct<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  // By index, which V8 runs faster than an iterator, and simulations add up every roll.
  for (let at = 0; at < numbers.length; at++) total += numbers[at] ?? 0;
  return total;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function ascending(numbers: readonly number[]): number[] {
  // An insertion sort: the lists are a few dice long, and the built-in sort is slow to get going.
  const sorted = numbers.slice();
  for (let next = 1; next < sorted.length; next++) {
    const number = sorted[next] ?? 0;
    let at = next;
    for (; at > 0 && (sorted[at - 1] ?? 0) > number; at--) sorted[at] = sorted[at - 1] ?? 0;
    sorted[at] = number;
  }
  return sorted;
}

export function deepFreeze<T>(value: T): T {
  // Freezing a typed array throws.
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  for (const inner of Object.values(value)) deepFreeze(inner);
  return Object.freeze(value);
}

/** What the map holds for the key, made and stored if need be. */
export function getOrCreate<K, V>(
  map: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  const known = map.get(key);
  if (known !== undefined) return known;
  const value = make();
  map.set(key, value);
  return value;
}

/** Adds to the total that the map holds for the key, which starts at 0. */
export function addTo<K>(totals: Map<K, number>, key: K, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}
