/** A list that is never changed. Pushing gives a new one that shares the old, and so costs the same at any size. */
export interface Stack<T> {
  readonly top: T;
  readonly below: Stack<T> | undefined;
  readonly size: number;
}

export function pushed<T>(below: Stack<T> | undefined, top: T): Stack<T> {
  return { top, below, size: (below?.size ?? 0) + 1 };
}

/** What is left once the top item is one that fits. */
export function poppedTo<T>(stack: Stack<T> | undefined, fits: (item: T) => boolean): Stack<T> | undefined {
  let rest = stack;
  while (rest && !fits(rest.top)) rest = rest.below;
  return rest;
}

/** The items from the top down, for as long as they fit, given in the order that they were pushed. */
export function itemsOf<T>(stack: Stack<T> | undefined, fits: (item: T) => boolean = () => true): T[] {
  const items: T[] = [];
  for (let rest = stack; rest && fits(rest.top); rest = rest.below) items.push(rest.top);
  return items.reverse();
}
