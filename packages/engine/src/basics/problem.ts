import { type Either, left } from "fp-ts/lib/Either.js";
import { printable } from "./text.js";

export type ProblemKind = "usage" | "illegal" | "log" | "script" | "file" | "bot" | "limit" | "unsupported";

/** An expected failure. */
export interface Problem {
  readonly kind: ProblemKind;
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  /** The word that was probably meant. The message names it too. */
  readonly suggestion?: string;
  /** Set where a caller may know a remedy that the message cannot. */
  readonly code?: "unknown-game" | "too-big" | "valueless" | "unreadable";
  /** Set where the cause is a fault in someone's game, or may be a change to its rules. */
  readonly blames?: "game" | "rules";
}

/** What crosses a boundary: to the library's users, from a game's own code, or onto a page. */
export type Result<A> = Either<Problem, A>;

export type Awaitable<T> = T | Promise<T>;

export function fail(kind: ProblemKind, message: string): Result<never> {
  return left({ kind, message });
}

export function formatProblem({
  file,
  line,
  kind,
  message: detail,
}: Omit<Problem, "kind"> & Partial<Problem>): string {
  // The detail quotes events, which mean nothing to most players.
  const message =
    kind === "log" && detail.startsWith("expected ")
      ? `this is not a game as dicelog records one: ${detail}`
      : detail;
  const place = [file, line].filter((part) => part !== undefined).join(":");
  return printable(place === "" ? message : `${place}: ${message}`);
}

export function withRemedy({ message, code }: Omit<Problem, "kind">): string {
  return code === "unknown-game" ? `${message}. Load any other with --plugin FILE` : message;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
