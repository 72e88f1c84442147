import { type Either, left, mapLeft } from "fp-ts/lib/Either.js";
import { printable } from "./text.js";

export type ProblemKind = "usage" | "illegal" | "log" | "script" | "file" | "bot" | "limit" | "unsupported";

/** An expected failure. Only bugs throw. */
export interface Problem {
  readonly kind: ProblemKind;
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
}

export type Result<A> = Either<Problem, A>;

export function fail(kind: ProblemKind, message: string): Result<never> {
  return left({ kind, message });
}

/** Adds a place to a failure, or changes its kind. */
export function amend<A>(result: Result<A>, detail: Partial<Problem>): Result<A> {
  return mapLeft((problem: Problem): Problem => ({ ...problem, ...detail }))(result);
}

export function formatProblem({ file, line, message }: Omit<Problem, "kind">): string {
  const place = [file, line].filter((part) => part !== undefined).join(":");
  return printable(place === "" ? message : `${place}: ${message}`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
