import { itemAt } from "@dicelog/engine/basics";
import type { Setup } from "@dicelog/engine/game";
import type { PigRules } from "./rules.js";

export interface PigContext {
  readonly rules: PigRules;
  readonly target: number;
  readonly banks: readonly number[];
  readonly seat: number;
  /** The turn's points, which are not yet banked. */
  readonly points: number;
  /** The faces last thrown, by anyone. */
  readonly dice: readonly number[];
}

export function openingContext(rules: PigRules, { seats, options }: Setup): PigContext {
  return { rules, target: Number(options.target), banks: Array(seats).fill(0), seat: 0, points: 0, dice: [] };
}

export function merge(context: PigContext, changes: Partial<PigContext>): PigContext {
  return {
    rules: changes.rules ?? context.rules,
    target: changes.target ?? context.target,
    banks: changes.banks ?? context.banks,
    seat: changes.seat ?? context.seat,
    points: changes.points ?? context.points,
    dice: changes.dice ?? context.dice,
  };
}

export function bankOf({ banks, seat }: PigContext): number {
  return itemAt(banks, seat);
}

/** The leading rival's bank, or 0 with no rival. */
export function rivalBankOf({ banks, seat }: PigContext): number {
  return banks.reduce((most, bank, other) => (other === seat ? most : Math.max(most, bank)), 0);
}
