/** Indexing for places where a missing item would be a bug. */
export function itemAt<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`no item ${index} among ${items.length}`);
  return item;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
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
  if (typeof value !== "object" || value === null) return value;
  for (const inner of Object.values(value)) deepFreeze(inner);
  return Object.freeze(value);
}

/** What the map holds for the key, made and stored if need be. */
export function remembered<K, V>(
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
