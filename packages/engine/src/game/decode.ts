// All that comes from outside is checked by io-ts. This puts its failures into words.

import { isLeft } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { isRecord } from "../basics/json.js";
import { getOrCreate } from "../basics/lists.js";
import { refuse, refuseMisspelt } from "../basics/refusal.js";
import { didYouMean, groupDigits, nearest, quote, showValue } from "../basics/text.js";
import { type EventFields, type LogEvent, loggedFields } from "./events.js";
import { Count, refinement } from "./fields.js";

/** Decodes an object, and refuses by name the fields that io-ts would let through or drop. */
export function decodeExactly<Props extends t.Props>(
  codec: t.TypeC<Props>,
  value: unknown,
  subject: string,
): t.TypeOf<t.TypeC<Props>> {
  if (!isRecord(value)) refuse("log", `expected ${subject} to be an object, found ${showValue(value)}`);
  const stray = strayIn(value, codec.props);
  if (stray !== undefined) refuse("log", `unknown field ${quote(stray)} in ${subject}`);
  // `is` builds no trail of errors, so a sound value costs far less this way.
  if (codec.is(value)) return value;
  const decoded = codec.decode(value);
  if (!isLeft(decoded)) return decoded.right;
  const trail = decoded.left[0]?.context ?? [];
  const [field, culprit] = [quote(trail[1]?.key ?? ""), trail.at(-1)];
  return refuse(
    "log",
    `expected ${culprit?.type.name} in ${field} of ${subject}, found ${showValue(culprit?.actual)}`,
  );
}

function strayIn(record: object, props: t.Props): string | undefined {
  return Object.keys(record).find((key) => !Object.hasOwn(props, key));
}

const eventCodecs = new WeakMap<
  EventFields,
  ReadonlyMap<string, t.TypeC<{ seq: typeof Count; type: t.StringC }>>
>();

/** Decodes an event that follows `GameStarted`. */
export function decodeEvent(gameFields: EventFields, record: Readonly<Record<string, unknown>>): LogEvent {
  const codecs = getOrCreate(eventCodecs, gameFields, () => {
    const shapes = Object.entries(loggedFields(gameFields));
    return new Map(shapes.map(([type, fields]) => [type, t.type({ ...fields, seq: Count, type: t.string })]));
  });
  const { type } = record;
  if (typeof type !== "string") refuse("log", `expected text in "type", found ${showValue(type)}`);
  const codec = codecs.get(type);
  if (!codec)
    refuseMisspelt("log", type, [...codecs.keys()], (hint) => `unknown event type ${quote(type)}.${hint}`);
  return decodeExactly(codec, record, type);
}

/** What is wrong with something that a program passed in, with its place, such as options[0].least. */
export function flawIn(codec: t.Mixed, value: unknown, root = ""): string | undefined {
  const decoded = codec.decode(value);
  const [error] = isLeft(decoded) ? decoded.left : [];
  if (!error) return undefined;
  const steps = error.context.slice(1).map(({ key }) => (/^\d+$/.test(key) ? `[${key}]` : `.${key}`));
  const place = (root + steps.join("")).replace(/^\./, "") || "a game";
  const found = typeof error.value === "function" ? "a function" : showValue(error.value);
  return `${place} ${error.message ?? `must be ${error.context.at(-1)?.type.name}, not ${found}`}`;
}

/** A codec that is known only by what it takes. */
export function must(wanted: string, fits: (value: unknown) => boolean): t.Mixed {
  return refinement(wanted, (value): value is unknown => fits(value));
}

export const AFunction = must("a function", (value) => typeof value === "function");

export const AWhole = must("a whole number", Number.isSafeInteger);

export function wholeFrom(least: number, most: number): t.Mixed {
  return must(
    `a whole number from ${least} to ${groupDigits(most)}`,
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  );
}

export function optional<A>(codec: t.Type<A>): t.Type<A | undefined> {
  return new t.Type<A | undefined>(
    codec.name,
    (value) => value === undefined || codec.is(value),
    (value, context) => (value === undefined ? t.success(value) : codec.validate(value, context)),
    t.identity,
  );
}

/** An object with no other members, since a misspelt one would be ignored. `propsFor` may tell its kind by looking. */
export function just(propsFor: t.Props | ((record: object) => t.Props)): t.Mixed {
  const validate: t.Validate<unknown, unknown> = (value, context) => {
    if (!isRecord(value)) return t.failure(value, context);
    const props = typeof propsFor === "function" ? propsFor(value) : propsFor;
    const stray = strayIn(value, props);
    if (stray === undefined) return t.type(props, "an object").validate(value, context);
    const hint = didYouMean(nearest(stray, Object.keys(props)));
    return t.failure(value, context, `has no member ${quote(stray)}.${hint}`);
  };
  return new t.Type(
    "an object",
    (value): value is unknown => !isLeft(validate(value, [])),
    validate,
    t.identity,
  );
}
