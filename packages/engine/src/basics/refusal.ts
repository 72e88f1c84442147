// The one style for failures: code that cannot go on refuses, and a boundary turns that into a `Result`.

import { isLeft, left, right } from "fp-ts/lib/Either.js";
import { isRecord } from "./json.js";
import type { Awaitable, Problem, ProblemKind, Result } from "./problem.js";
import { didYouMean, nearest } from "./text.js";

/** A refusal is not an Error, since it is no bug: a stack trace would cost time, and is never shown. */
export class Refusal {
  constructor(readonly problem: Problem) {}

  toString(): string {
    return this.problem.message;
  }
}

export function refuse(kind: ProblemKind, message: string, detail?: Partial<Problem>): never {
  throw new Refusal({ kind, message, ...detail });
}

/** Refuses a word that is not known. `word` is given " Did you mean …?" if a known one is near. */
export function refuseMisspelt(
  kind: ProblemKind,
  typed: string,
  known: readonly string[],
  word: (hint: string) => string,
  detail?: Partial<Problem>,
): never {
  const suggestion = nearest(typed, known);
  refuse(kind, word(didYouMean(suggestion)), { ...(suggestion !== undefined && { suggestion }), ...detail });
}

/** A refusal may come from another thread, or from another copy of the library, so it is known by its shape. */
export function isRefusal(thrown: unknown): thrown is Refusal {
  return isRecord(thrown) && isRecord(thrown.problem);
}

/** The problem in something that was caught. Anything but a refusal is a bug, and is thrown on. */
export function problemIn(error: unknown): Problem {
  if (isRefusal(error)) return error.problem;
  throw error;
}

/** Adds a place to whatever `act` refuses, or changes its kind or its words. */
export function amending<A>(change: (problem: Problem) => Partial<Problem>, act: () => A): A {
  try {
    return act();
  } catch (error) {
    const problem = problemIn(error);
    throw new Refusal({ ...problem, ...change(problem) });
  }
}

export function attempt<A>(act: () => A): Result<A> {
  try {
    return right(act());
  } catch (error) {
    return left(problemIn(error));
  }
}

export async function attemptAsync<A>(act: () => Awaitable<A>): Promise<Result<A>> {
  try {
    return right(await act());
  } catch (error) {
    return left(problemIn(error));
  }
}

/** For work that can be done without. */
export function unlessRefused<A>(work: Promise<A>): Promise<A | undefined> {
  return work.catch((error) => void problemIn(error));
}

export function orRefuse<A>(result: Result<A>): A {
  if (isLeft(result)) throw new Refusal(result.left);
  return result.right;
}
