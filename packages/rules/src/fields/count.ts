import { field, optional } from "@dicelog/engine/game";
import { type Amount, AnAmount, amountOf, checkSettings, type FieldSettings, type Kind } from "./field.js";

export interface CountSettings extends FieldSettings {
  /** The default is 0. */
  readonly start?: Amount;
  /** What it is shown to be out of, as in "2 of 3". */
  readonly of?: Amount;
  /** Marks the points that a bust would lose. */
  readonly atRisk?: boolean;
}

const MEMBERS = { start: optional(AnAmount), of: optional(AnAmount), atRisk: optional(field.flag) };

/** A number. */
export function count(settings: CountSettings = {}): Kind<number, never> {
  const shared = checkSettings("count", settings, MEMBERS);
  const { start = 0, of, atRisk: isAtRisk } = settings;
  return {
    ...shared,
    kind: "count",
    amounts: [start, of],
    start: (options) => amountOf(start, options),
    copy: (value) => value,
    settle: (value) => value,
    flawIn: (value) => (Number.isFinite(value) ? undefined : "a number"),
    key: (value) => value,
    draw: (value, { options }) => ({
      kind: "count",
      value,
      ...(of !== undefined && { of: amountOf(of, options) }),
      ...(isAtRisk && { isAtRisk }),
    }),
  };
}
