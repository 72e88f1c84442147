import { itemAt } from "@dicelog/engine/basics";
import { HAND_SIZE, type Hand } from "./boxes.js";
import { cardOf, type YahtzeeContext } from "./context.js";
import { KEEPS, keepIndex, keepsWithin } from "./keeps.js";
import type { YahtzeeRules } from "./rules.js";
import { allowedBoxes, holds } from "./scoring.js";

/** `faces` are ascending. Keeping none is typed as `roll`. */
export type Keep = { readonly type: "keep"; readonly faces: readonly number[] };
export type Score = { readonly type: "score"; readonly box: string };
export type YahtzeeMove = Keep | Score;

export function boxNumber(rules: YahtzeeRules, name: string): number {
  return rules.boxes.findIndex((box) => box.name === name);
}

/** Both lists must be ascending. */
function isPartOf(faces: readonly number[], hand: Hand): boolean {
  let matched = 0;
  for (const face of hand) if (face === faces[matched]) matched++;
  return matched === faces.length;
}

export function mayKeep({ rollsLeft, hand }: YahtzeeContext, { faces }: Keep): boolean {
  return rollsLeft > 0 && faces.length < HAND_SIZE && isPartOf(faces, hand);
}

export function boxesAllowedIn(context: YahtzeeContext): number {
  return allowedBoxes(context.rules, context.joker, cardOf(context).filled, context.hand);
}

export function mayScore(context: YahtzeeContext, move: Score): boolean {
  const box = boxNumber(context.rules, move.box);
  return box >= 0 && holds(boxesAllowedIn(context), box);
}

/** The fixed order of moves: the boxes down the card, then keeps from the fewest and lowest dice up. */
export function candidates({ rules, hand }: YahtzeeContext): readonly YahtzeeMove[] {
  return [
    ...rules.boxes.map(({ name }): Score => ({ type: "score", box: name })),
    ...Array.from(
      keepsWithin(keepIndex(hand)),
      (keep): Keep => ({ type: "keep", faces: itemAt(KEEPS, keep) }),
    ),
  ];
}
