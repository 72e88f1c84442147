import { itemAt } from "@dicelog/engine/basics";
import { type Hand, isFiveAlike } from "./boxes.js";
import type { YahtzeeRules } from "./rules.js";

// Sets of boxes are bit masks, with bit n for box n, because the solver indexes its table by them.

export type Joker = "forced" | "free" | "none";

export function holds(boxes: number, box: number): boolean {
  return ((boxes >> box) & 1) === 1;
}

export function allBoxes(rules: YahtzeeRules): number {
  return (1 << rules.boxes.length) - 1;
}

export function upperBoxes(rules: YahtzeeRules): number {
  return (1 << rules.upperBoxes) - 1;
}

/** Five alike, when the `yahtzee` box is already filled. */
function isFurtherYahtzee(rules: YahtzeeRules, filled: number, hand: Hand): boolean {
  return rules.hasJoker && holds(filled, rules.fiveAlikeBox) && isFiveAlike(hand);
}

/** The upper box of five alike, as a set that is empty if it is filled or the card lacks it. */
function openUpperBoxFor(rules: YahtzeeRules, filled: number, hand: Hand): number {
  const box = itemAt(rules.upperBoxOf, itemAt(hand, 0) - 1);
  return box < 0 ? 0 : (1 << box) & ~filled;
}

export function allowedBoxes(rules: YahtzeeRules, joker: Joker, filled: number, hand: Hand): number {
  const open = allBoxes(rules) & ~filled;
  if (joker === "free" || !isFurtherYahtzee(rules, filled, hand)) return open;
  return openUpperBoxFor(rules, filled, hand) || open & ~upperBoxes(rules) || open;
}

export function isJoker(rules: YahtzeeRules, filled: number, hand: Hand): boolean {
  return isFurtherYahtzee(rules, filled, hand) && openUpperBoxFor(rules, filled, hand) === 0;
}

export function pointsFor(rules: YahtzeeRules, hand: Hand, box: number, asJoker: boolean): number {
  const { score, jokerPoints } = itemAt(rules.boxes, box);
  return asJoker && jokerPoints !== undefined ? jokerPoints : score(hand);
}

/** What these points in this box add to the upper total. */
export function upperGain(rules: YahtzeeRules, box: number, points: number): number {
  return box < rules.upperBoxes ? points : 0;
}

export function upperBonusFor(rules: YahtzeeRules, upper: number, gain: number): number {
  return upper < rules.upperNeeded && upper + gain >= rules.upperNeeded ? rules.upperBonus : 0;
}

/** Whether these points in this box make further Yahtzees earn their bonus. */
export function opensYahtzeeBonus(rules: YahtzeeRules, box: number, points: number): boolean {
  return box === rules.yahtzeeBox && points > 0;
}

export function yahtzeeBonusFor(rules: YahtzeeRules, bonusIsOpen: boolean, hand: Hand): number {
  return bonusIsOpen && isFiveAlike(hand) ? rules.yahtzeeBonus : 0;
}
