// A designer's code is run under watch, so that a slip fails at once and is named.
import { placeOfError } from "../../basics/error-place.js";
import { isRefusal, refuse } from "../../basics/refusal.js";
import { ChangedInPlace } from "./read-only.js";

export function blame({ name }: { readonly name: string }, fault: string): never {
  return refuse("illegal", `the game ${name} is faulty: ${fault}`, { blames: "game" });
}

/** How engines word a write to what is frozen. */
const FROZEN = /read.?only|not extensible|non-configurable|Cannot delete|non-writable/i;

const ORIGINALS = { random: Math.random, now: Date.now };

class Impurity extends Error {}

function forbidding(source: string): () => never {
  return () => {
    throw new Impurity(`called ${source}(), which no replay could repeat. All chance must come from dice`);
  };
}

const FORBIDDEN = { random: forbidding("Math.random"), now: forbidding("Date.now") };

function withSources<A>({ random, now }: typeof ORIGINALS, act: () => A): A {
  const before = { random: Math.random, now: Date.now };
  [Math.random, Date.now] = [random, now];
  try {
    return act();
  } finally {
    [Math.random, Date.now] = [before.random, before.now];
  }
}

/** For the part of pure code that may do as it likes, such as a plain action. */
export function impurely<A>(act: () => A): A {
  return Math.random === FORBIDDEN.random ? withSources(ORIGINALS, act) : act();
}

function describeError(error: unknown): string {
  if (error instanceof Impurity || error instanceof ChangedInPlace) return error.message;
  return error instanceof TypeError && FROZEN.test(error.message)
    ? "tried to change the context or the faces in place, which are read-only. Use a copy, as toSorted() and with() give"
    : `threw ${error}`;
}

/** Runs a member of someone's game. What a log depends on must be `pure`. */
export function watched<A>(
  game: { readonly name: string },
  member: string,
  isPure: boolean,
  act: () => A,
): A {
  let result: A;
  try {
    result = isPure && Math.random !== FORBIDDEN.random ? withSources(FORBIDDEN, act) : act();
  } catch (error) {
    if (isRefusal(error)) throw error;
    const place = placeOfError(error);
    const where = place ? `, at ${place.file.replace(/.*[\\/]/, "")}:${place.line},` : "";
    return blame(game, `${member}${where} ${describeError(error)}`);
  }
  if (!(result instanceof Promise)) return result;
  result.catch(() => {});
  return blame(game, `${member} is async, but must give its answer at once. Take out async and await`);
}
