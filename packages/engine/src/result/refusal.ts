import { isLeft, left } from "fp-ts/lib/Either.js";
import type { Problem, ProblemKind, Result } from "./problem.js";

/** Carries a problem out of code that has no way to return one, such as a guard, a solver or a command. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export function refuse(kind: ProblemKind, message: string): never {
  throw new Refusal({ kind, message });
}

export function orRefuse<A>(result: Result<A>): A {
  if (isLeft(result)) throw new Refusal(result.left);
  return result.right;
}

/** Turns a refusal that was caught back into a value. Anything else is a bug, and is thrown on. */
export function refused(error: unknown): Result<never> {
  if (error instanceof Refusal) return left(error.problem);
  throw error;
}
