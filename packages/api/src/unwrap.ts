import type { Result } from "@dicelog/engine";
import { formatProblem } from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";

/** The value of a result, for programs that would rather catch an error. The `Problem` is its `cause`. */
export function unwrap<A>(result: Result<A>): A {
  if (!isLeft(result)) return result.right;
  const { line, message } = result.left;
  throw new Error(formatProblem({ message: line === undefined ? message : `line ${line}: ${message}` }), {
    cause: result.left,
  });
}
