import { fail, formatProblem, type Result } from "@dicelog/engine/basics";
import { isLeft, right } from "fp-ts/lib/Either.js";

/** The value of a result, for programs that would rather catch an error. The `Problem` is its `cause`. */
export function unwrap<A>(result: Result<A>): A {
  if (!isLeft(result)) return result.right;
  const { line, message } = result.left;
  throw new Error(formatProblem({ message: line === undefined ? message : `line ${line}: ${message}` }), {
    cause: result.left,
  });
}

/** A success, as a game's own `notation.parse` must give it. */
export function ok<A>(value: A): Result<A> {
  return right(value);
}

/** A refusal of what was typed, as a game's own `notation.parse` must give it. */
export function illegal(message: string): Result<never> {
  return fail("illegal", message);
}
