import type { IncomingMessage } from "node:http";
import { isRecord, parseJson } from "@dicelog/engine/basics";
import { decodeExactly, field } from "@dicelog/engine/game";
import * as t from "io-ts";
import { orReject, reject } from "../rejection.js";

/** Hono's bodyLimit builds a whole web Request for each move, which this avoids. */
function bytesOf(incoming: IncomingMessage, limit: number): Promise<Buffer | undefined> {
  if (Number(incoming.headers["content-length"]) > limit) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let length = 0;
    incoming.on("data", (chunk: Buffer) => {
      length += chunk.length;
      if (length > limit) resolve(undefined);
      else chunks.push(chunk);
    });
    incoming.on("end", () => resolve(Buffer.concat(chunks))).on("error", () => resolve(Buffer.alloc(0)));
  });
}

export async function bodyOf<Props extends t.Props>(
  incoming: IncomingMessage,
  limit: number,
  codec: t.TypeC<Props>,
): Promise<t.TypeOf<t.TypeC<Props>>> {
  const bytes =
    (await bytesOf(incoming, limit)) ?? reject(413, `the request is larger than the limit of ${limit} bytes`);
  const value = parseJson(bytes.toString().trim());
  if (!isRecord(value))
    reject(400, `the request must be one JSON object, with ${Object.keys(codec.props).join(", ")}`);
  return orReject(400, () => decodeExactly(codec, value, "the request"));
}

export const JoinRequest = t.type({ name: field.text, token: t.union([field.text, t.undefined]) });

/** Before the first event, the last one seen is -1. */
export const MoveRequest = t.type({ seq: t.union([field.count, t.literal(-1)]), move: field.text });

/** A request has just one of these fields. */
export const SeatRequest = t.type({
  name: t.union([field.text, t.undefined]),
  free: t.union([t.literal(true), t.undefined]),
  bot: t.union([field.text, t.null, t.undefined]),
});
