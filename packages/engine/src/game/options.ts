import { isLeft, right } from "fp-ts/lib/Either.js";
import type { Result } from "../result/problem.js";
import { fail } from "../result/problem.js";
import { listWords, quote, showValue } from "../result/text.js";
import type { Options } from "./events.js";

export type OptionSpec = { readonly name: string; readonly about: string } & (
  | { readonly fallback: number; readonly least: number; readonly most: number }
  | { readonly fallback: string; readonly choices: readonly string[] }
);

export function describeValues(spec: OptionSpec): string {
  return "choices" in spec
    ? listWords(spec.choices, "or")
    : `a whole number from ${spec.least} to ${spec.most}`;
}

export function parseWholeNumber(subject: string, text: string, least: number, most: number): Result<number> {
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return right(value);
  return fail("usage", `${subject} must be a whole number from ${least} to ${most}, not ${quote(text)}`);
}

export function checkOption(spec: OptionSpec, value: unknown): Result<string | number> {
  if ("choices" in spec) {
    if (typeof value === "string" && spec.choices.includes(value)) return right(value);
  } else if (
    typeof value === "number" &&
    Number.isInteger(value) &&
    value >= spec.least &&
    value <= spec.most
  ) {
    return right(value);
  }
  return fail("usage", `${spec.name} must be ${describeValues(spec)}, not ${showValue(value)}`);
}

/** Reads options as typed or as passed by a program, and fills in the rest. */
export function parseOptions(
  game: { readonly name: string; readonly options: readonly OptionSpec[] },
  given: Readonly<Record<string, unknown>>,
): Result<Options> {
  const stray = Object.keys(given).find(
    (name) => given[name] !== undefined && !game.options.some((spec) => spec.name === name),
  );
  if (stray !== undefined) return fail("usage", `${game.name} has no option ${quote(stray)}`);
  const options: Record<string, string | number> = {};
  for (const spec of game.options) {
    const value = given[spec.name] ?? spec.fallback;
    const checked = checkOption(spec, typeof value === "string" ? typedValue(value) : value);
    if (isLeft(checked)) return checked;
    options[spec.name] = checked.right;
  }
  return right(options);
}

function typedValue(text: string): string | number {
  return /^\s*\d+\s*$/.test(text) ? Number(text) : text.trim().toLowerCase();
}

export interface Setup {
  readonly seats: number;
  readonly options: Options;
}
