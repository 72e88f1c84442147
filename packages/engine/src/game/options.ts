import { refuse } from "../basics/refusal.js";
import { listWords, quote, showValue } from "../basics/text.js";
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

export function parseWholeNumber(subject: string, text: string, least: number, most: number): number {
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  return refuse("usage", `${subject} must be a whole number from ${least} to ${most}, not ${quote(text)}`);
}

export function checkOption(spec: OptionSpec, value: unknown): string | number {
  if ("choices" in spec && typeof value === "string" && spec.choices.includes(value)) return value;
  const isWhole = typeof value === "number" && Number.isInteger(value);
  if ("least" in spec && isWhole && value >= spec.least && value <= spec.most) return value;
  return refuse("usage", `${spec.name} must be ${describeValues(spec)}, not ${showValue(value)}`);
}

/** Reads options as typed or as passed by a program, and fills in the rest. */
export function parseOptions(
  game: { readonly name: string; readonly options: readonly OptionSpec[] },
  given: Readonly<Record<string, unknown>>,
): Options {
  const stray = Object.keys(given).find(
    (name) => given[name] !== undefined && !game.options.some((spec) => spec.name === name),
  );
  if (stray !== undefined) refuse("usage", `${game.name} has no option ${quote(stray)}`);
  const chosen = game.options.map((spec) => {
    const value = (Object.hasOwn(given, spec.name) ? given[spec.name] : undefined) ?? spec.fallback;
    return [spec.name, checkOption(spec, typedValue(spec, value))];
  });
  return Object.fromEntries(chosen);
}

function typedValue(spec: OptionSpec, value: unknown): unknown {
  if (typeof value !== "string" && typeof value !== "number") return value;
  const text = `${value}`.trim();
  if (!("choices" in spec)) return /^-?\d+$/.test(text) ? Number(text) : value;
  return (
    spec.choices.find((choice) => choice === value) ??
    spec.choices.find((choice) => choice.toLowerCase() === text.toLowerCase()) ??
    value
  );
}

export interface Setup<Chosen = Options> {
  readonly seats: number;
  readonly options: Chosen;
}

/** The values that these options take, by name. */
export type OptionsOf<Specs extends readonly OptionSpec[]> = {
  readonly [Spec in Specs[number] as Spec["name"]]: Spec extends {
    readonly choices: readonly (infer Choice)[];
  }
    ? Choice
    : number;
};

/** An option's name as a flag or a script's statement has it: `minBank` is `min-bank`. */
export function dashed(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|[_\s]+/g, "-").toLowerCase();
}

/** Such as "min bank 500", for a page. */
export function describeOptions(options: Options): readonly string[] {
  return Object.entries(options).map(([name, value]) => `${dashed(name).replaceAll("-", " ")} ${value}`);
}
