import { isLeft, right } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { isRecord } from "../result/json.js";
import { fail, misspelt, type Result } from "../result/problem.js";
import { quote, showValue } from "../result/text.js";
import type { EventFields, LogEvent } from "./events.js";
import { Count } from "./fields.js";

/** Decodes an object, and refuses by name the fields that io-ts would let through or drop. */
export function decodeExactly<A>(
  codec: t.Decoder<unknown, A>,
  fields: readonly string[],
  value: unknown,
  subject: string,
): Result<A> {
  if (!isRecord(value)) return fail("log", `expected ${subject} to be an object, found ${showValue(value)}`);
  const stray = Object.keys(value).find((field) => !fields.includes(field));
  if (stray !== undefined) return fail("log", `unknown field ${quote(stray)} in ${subject}`);
  const decoded = codec.decode(value);
  if (!isLeft(decoded)) return decoded;
  const trail = decoded.left[0]?.context ?? [];
  const field = trail.find(({ key }) => fields.includes(key))?.key ?? "";
  const culprit = trail.at(-1);
  return fail(
    "log",
    `expected ${culprit?.type.name} in ${quote(field)} of ${subject}, found ${showValue(culprit?.actual)}`,
  );
}

export type EventDecoder = (record: Readonly<Record<string, unknown>>) => Result<LogEvent>;

const decoders = new WeakMap<EventFields, EventDecoder>();

/** The decoder of one game's events after `GameStarted`. */
export function eventDecoder(gameFields: EventFields): EventDecoder {
  const known = decoders.get(gameFields);
  if (known) return known;
  const shapes = new Map(
    Object.entries({ ...gameFields, Undone: { to: Count } }).map(([type, fields]) => {
      const codec = t.type({ ...fields, seq: Count, type: t.string });
      return [type, { codec, fields: Object.keys(codec.props) }];
    }),
  );
  const decoder: EventDecoder = (record) => {
    const { type } = record;
    if (typeof type !== "string") return fail("log", `expected text in "type", found ${showValue(type)}`);
    const shape = shapes.get(type);
    if (!shape)
      return misspelt("log", type, [...shapes.keys()], (hint) => `unknown event type ${quote(type)}.${hint}`);
    // `is` builds no error trail, so a sound event costs far less this way.
    if (Object.keys(record).length === shape.fields.length && shape.codec.is(record)) return right(record);
    return decodeExactly(shape.codec, shape.fields, record, type);
  };
  decoders.set(gameFields, decoder);
  return decoder;
}
