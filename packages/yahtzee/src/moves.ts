import { HAND_SIZE, type Hand } from "./boxes.js";
import { cardOf, type YahtzeeContext } from "./context.js";
import { KEEPS, keepIndex } from "./keeps.js";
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
export function isPartOf(faces: readonly number[], hand: Hand): boolean {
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
export function candidatesFor(rules: YahtzeeRules): (context: YahtzeeContext) => readonly YahtzeeMove[] {
  const scores = rules.boxes.map(({ name }): YahtzeeMove => ({ type: "score", box: name }));
  const byHand: (readonly YahtzeeMove[] | undefined)[] = Array(KEEPS.length);
  const keepsFrom = (hand: Hand): YahtzeeMove[] =>
    KEEPS.filter((faces) => isPartOf(faces, hand)).map((faces) => ({ type: "keep", faces }));
  return ({ hand }) => {
    const index = keepIndex(hand);
    byHand[index] ??= [...scores, ...keepsFrom(hand)];
    return byHand[index];
  };
}
