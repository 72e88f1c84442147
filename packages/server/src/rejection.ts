import { type Result, sentence } from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import { HTTPException } from "hono/http-exception";

type Status = 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429 | 500 | 503 | 507;

/** Ends the request with `{error}`. */
export function reject(status: Status, message: string): never {
  throw new HTTPException(status, { message: sentence(message) });
}

export function orReject<A>(status: Status, result: Result<A>): A {
  return isLeft(result)
    ? reject(result.left.kind === "limit" ? 429 : status, result.left.message)
    : result.right;
}
