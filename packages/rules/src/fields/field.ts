// What every kind of field can do. One declaration gives its first value, its place in the key, and its drawing.
import { listWords, quote } from "@dicelog/engine/basics";
import {
  faultyDefinition,
  field,
  flawIn,
  just,
  type Move,
  must,
  type Options,
  optional,
  type PanelContent,
} from "@dicelog/engine/game";
import type * as t from "io-ts";

/** What is written on a face, a tile, a track or a box. */
export type Label = string | number;

/** A number, or the name of the option that gives it. */
export type Amount = number | string;

export interface FieldSettings {
  /** What the screen calls it. The default is its name. */
  readonly label?: string;
  /** Leaves it off the screen. */
  readonly hidden?: boolean;
  /** Says that it is only there to be shown, so that the solver may leave it out. */
  readonly cosmetic?: boolean;
  /** Keeps it from all but its player, or the mover. Nobody sees a secret of the table's. */
  readonly secret?: boolean;
}

/** What a field is told as it draws itself. */
export interface Sight {
  readonly name: string;
  readonly options: Options;
  /** Whose it is. A turn's field is the mover's, and a table's is nobody's. */
  readonly seat: number | undefined;
  /** The legal moves that pick from it, and whose choices fit. */
  movesWhere(fits: (choice: readonly Label[]) => boolean): readonly Move[];
}

/** A kind of field, which holds a `Value`. A move that picks from it makes a `Choice`. */
export interface Kind<Value = unknown, Choice = unknown> extends FieldSettings {
  readonly kind: "count" | "dice" | "tiles" | "tracks" | "boxes";
  /** Its settings that may name options. */
  readonly amounts: readonly (Amount | undefined)[];
  start(options: Options): Value;
  /** A copy for a rule to change. */
  copy(value: Value): Value;
  /** What a rule left, in its one order. `before` is given back if nothing has changed. */
  settle(value: Value, before: Value): Value;
  /** What it must hold, if it holds anything else. */
  flawIn(value: unknown, options: Options): string | undefined;
  /** Whether a move can pick this from it. Without this, the move's own choices say. */
  allows?(value: Value, choice: readonly Label[]): boolean;
  key(value: Value): unknown;
  draw(value: Value, sight: Sight): PanelContent;
  /** Only the compiler sees this. */
  readonly choice?: Choice;
}

export function amountOf(amount: Amount, options: Options): number {
  return Number(typeof amount === "number" ? amount : options[amount]);
}

export const AnAmount: t.Mixed = must(
  "a number, or the name of an option",
  (value) => Number.isFinite(value) || typeof value === "string",
);

export function isLabel(value: unknown): value is Label {
  return Number.isFinite(value) || (typeof value === "string" && /^[\p{L}\p{N}\p{S}-]{1,40}$/u.test(value));
}

export const SomeLabels: t.Mixed = must(
  "a list of numbers or single words",
  (value) => Array.isArray(value) && value.length > 0 && value.every(isLabel),
);

const SETTINGS = {
  label: optional(field.text),
  hidden: optional(field.flag),
  cosmetic: optional(field.flag),
  secret: optional(field.flag),
};

/** Throws if an argument of a field's function is faulty. */
export function checkArgument(maker: string, codec: t.Mixed, value: unknown, name: string): void {
  const flaw = flawIn(codec, value, name);
  if (flaw !== undefined) throw faultyDefinition(maker, flaw);
}

/** Checks a field's settings, which may have these further members. */
export function checkSettings(maker: string, settings: FieldSettings, members: t.Props = {}): FieldSettings {
  checkArgument(maker, just({ ...SETTINGS, ...members }), settings, "settings");
  const { label, hidden, cosmetic, secret } = settings;
  return { label, hidden, cosmetic, secret };
}

function compareLabels(one: Label, other: Label): number {
  if (typeof one === "number") return typeof other === "number" ? one - other : -1;
  return typeof other === "number" || one > other ? 1 : one < other ? -1 : 0;
}

/** Numbers from the lowest, and then words. A list that is in order already is not copied. */
export function inOrder<L extends Label>(labels: readonly L[]): readonly L[] {
  for (let at = 1; at < labels.length; at++)
    if (compareLabels(labels[at - 1] ?? 0, labels[at] ?? 0) > 0) return labels.toSorted(compareLabels);
  return labels;
}

export function sameList(one: readonly unknown[], other: readonly unknown[]): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

const MOST_NAMED = 13;

/** What a list must be, unless each of its items is among the labels. */
export function flawInList(value: unknown, labels: readonly Label[], mayRepeat: boolean): string | undefined {
  const fits =
    Array.isArray(value) &&
    value.every((item) => labels.includes(item)) &&
    (mayRepeat || new Set(value).size === value.length);
  if (fits) return undefined;
  const named = [...new Set(labels)].map((label) => (typeof label === "string" ? quote(label) : `${label}`));
  const some = named.length > MOST_NAMED ? `${named[0]} to ${named.at(-1)}` : listWords(named, "or");
  return `a list of ${some}${mayRepeat ? "" : ", each at most once"}`;
}

const COLOURS: Readonly<Record<string, string>> = {
  red: "#d33",
  orange: "#e8761b",
  amber: "#e0a420",
  yellow: "#d9b300",
  green: "#1f9d55",
  blue: "#2b7de0",
  purple: "#9556d6",
  pink: "#e060a8",
  black: "#444",
};

/** Whatever is named after a colour has that colour. */
export function colourNamed(name: Label): { readonly colour?: string } {
  return Object.hasOwn(COLOURS, name) ? { colour: COLOURS[name] } : {};
}
