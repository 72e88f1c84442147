import { sum } from "@dicelog/engine/basics";

export interface PigRules {
  readonly name: string;
  readonly dice: number;
  /** What two 1s do: empty the bank, or add so many points. */
  readonly twoOnes: "lose-all" | number;
  /** What the sum of any other double is multiplied by. */
  readonly doubles: number;
}

export const PIG: PigRules = {
  name: "pig",
  dice: 2,
  twoOnes: "lose-all",
  doubles: 1,
};

export const PIG_ONE_DIE: PigRules = {
  ...PIG,
  name: "pig-one-die",
  dice: 1,
};

export const BIG_PIG: PigRules = {
  ...PIG,
  name: "big-pig",
  twoOnes: 25,
  doubles: 2,
};

export type RollOutcome = "lose-turn" | "lose-all" | number;

/** What a roll does to the turn: a loss, or the points that it adds. */
export function outcomeOfRoll(rules: PigRules, faces: readonly number[]): RollOutcome {
  const isDouble = faces[0] === faces[1];
  if (faces[0] === 1 || faces[1] === 1) return isDouble ? rules.twoOnes : "lose-turn";
  return sum(faces) * (isDouble ? rules.doubles : 1);
}

export function wins(bank: number, target: number): boolean {
  return bank >= target;
}
