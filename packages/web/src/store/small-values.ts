// Small things are JSON in localStorage. The version of their form is part of each key.

import { parseJson } from "@dicelog/engine/basics";
import type * as t from "io-ts";

const PREFIX = "dicelog/1/";

/** Stands in where storage is blocked or full. */
const held = new Map<string, string>();

function ifAllowed<A>(act: (storage: Storage) => A): A | undefined {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

export function recall<A>(key: string, codec: { readonly is: t.Is<A> }): A | undefined {
  const value = parseJson(held.get(key) ?? ifAllowed((storage) => storage.getItem(PREFIX + key)) ?? "");
  return codec.is(value) ? value : undefined;
}

/** Says whether the value was stored, and so will outlast the page. */
export function remember(key: string, value: unknown): boolean {
  held.set(key, JSON.stringify(value));
  ifAllowed((storage) => {
    storage.setItem(PREFIX + key, JSON.stringify(value));
    held.delete(key);
  });
  return !held.has(key);
}

export function forget(key: string): void {
  held.delete(key);
  ifAllowed((storage) => storage.removeItem(PREFIX + key));
}

export function keysUnder(folder: string): readonly string[] {
  const stored = (ifAllowed(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...held.keys()])].filter((key) => key.startsWith(folder));
}
