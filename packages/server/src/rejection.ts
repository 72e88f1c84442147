import { problemIn, sentence } from "@dicelog/engine/basics";
import { HTTPException } from "hono/http-exception";

type Status = 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429 | 500 | 503 | 507;

/** Ends the request with `{error}`. */
export function reject(status: Status, message: string): never {
  throw new HTTPException(status, { message: sentence(message) });
}

/** Ends the request with what was refused. A limit has a status of its own. */
export function rejectRefusal(status: Status, error: unknown): never {
  const { kind, message } = problemIn(error);
  return reject(kind === "limit" ? 429 : status, message);
}

export function orReject<A>(status: Status, act: () => A): A {
  try {
    return act();
  } catch (error) {
    return rejectRefusal(status, error);
  }
}

export function rejectToken(): never {
  return reject(401, "this needs the token of a seat in this room, as Authorization: Bearer TOKEN");
}
