import { sum } from "@dicelog/engine/basics";
import { type DiceWanted, USUAL_SIDES } from "@dicelog/engine/game";

/** What a roll does to the turn: a loss, or the points that it adds. */
export type RollOutcome =
  "lose-turn" | "lose-all" | number | { readonly points: number; readonly mustRoll?: boolean };

export interface PigRules {
  readonly name: string;
  readonly dice: number;
  readonly sides: number;
  outcome(faces: readonly number[]): RollOutcome;
}

/** A variant is its base with these changes. */
export function varied(base: PigRules, changes: Pick<PigRules, "name"> & Partial<PigRules>): PigRules {
  const { name, dice = base.dice, sides = base.sides, outcome = base.outcome } = changes;
  return { name, dice, sides, outcome };
}

export function diceOf({ dice, sides }: PigRules): DiceWanted {
  return sides === USUAL_SIDES ? dice : Array(dice).fill(sides);
}

function onesIn(faces: readonly number[]): number {
  let ones = 0;
  for (let die = 0; die < faces.length; die++) if (faces[die] === 1) ones++;
  return ones;
}

export function isDouble(faces: readonly number[]): boolean {
  return faces.length > 1 && faces.every((face) => face === faces[0]);
}

export const PIG: PigRules = {
  name: "pig",
  dice: 2,
  sides: 6,
  outcome(faces) {
    const ones = onesIn(faces);
    return ones === 0 ? sum(faces) : ones === 1 ? "lose-turn" : "lose-all";
  },
};

export const PIG_ONE_DIE: PigRules = varied(PIG, { name: "pig-one-die", dice: 1 });

export const BIG_PIG: PigRules = varied(PIG, {
  name: "big-pig",
  outcome(faces) {
    const ones = onesIn(faces);
    if (ones > 0) return ones === 1 ? "lose-turn" : 25;
    return sum(faces) * (isDouble(faces) ? 2 : 1);
  },
});

/** Gives nothing for a roll that loses the turn or the bank. */
export function gainIn(outcome: RollOutcome): number | undefined {
  return typeof outcome === "number" ? outcome : typeof outcome === "object" ? outcome.points : undefined;
}

export function mustRollAfter(outcome: RollOutcome): boolean {
  return typeof outcome === "object" && outcome.mustRoll === true;
}

export function wins(bank: number, target: number): boolean {
  return bank >= target;
}
