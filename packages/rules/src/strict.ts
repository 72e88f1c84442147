// In play, the rules are given their fields through a proxy, so that a slip stops them at its own line.
import { didYouMean, getOrCreate, isRecord, nearest, quote, showValue } from "@dicelog/engine/basics";
import type { Options } from "@dicelog/engine/game";
import type { Field } from "./plan.js";
import type { Values } from "./position.js";

export function refuseField(owner: string, name: string, known: readonly string[]): never {
  throw new TypeError(`${owner} has no ${quote(name)}.${didYouMean(nearest(name, known))}`);
}

export function checkValue(owner: string, { name, kind }: Field, value: unknown, options: Options): void {
  const flaw = kind.flawIn(value, options);
  if (flaw !== undefined) throw new TypeError(`${owner}.${name} must hold ${flaw}, not ${showValue(value)}`);
}

/** Whatever prints or compares an object asks for these. */
const PROBES: readonly PropertyKey[] = ["toJSON", "then"];

/** The values, which now refuse a name that they lack. `check` is shown each value that is written. */
export function strictly<V extends Values>(
  owner: string,
  values: V,
  check?: (name: string, value: unknown) => void,
): V {
  function checkName(name: string | symbol): void {
    if (typeof name === "string" && !(name in values) && !PROBES.includes(name))
      refuseField(owner, name, Object.keys(values));
  }
  const inner = new Map<object, Values>();
  // A proxy may not stand in for a part of a frozen object, so its target is a copy.
  return new Proxy(
    { ...values },
    {
      get(_, name) {
        const value: unknown = Reflect.get(values, name);
        if (value === undefined) checkName(name);
        return isRecord(value)
          ? getOrCreate(inner, value, () => strictly(`${owner}.${String(name)}`, value))
          : value;
      },
      set(_, name, value) {
        checkName(name);
        check?.(String(name), value);
        return Reflect.set(values, name, value);
      },
    },
  );
}
