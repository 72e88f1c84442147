import type { Hand } from "./boxes.js";
import type { YahtzeeRules } from "./rules.js";
import {
  allBoxes,
  isJoker,
  opensYahtzeeBonus,
  pointsFor,
  upperBonusFor,
  upperGain,
  yahtzeeBonusFor,
} from "./scoring.js";

/** All about a card that bears on the rest of the game. */
export interface CardState {
  readonly filled: number;
  readonly upper: number;
  readonly bonusIsOpen: boolean;
}

export interface Card extends CardState {
  readonly points: readonly (number | null)[];
  readonly upperBonus: number;
  readonly yahtzeeBonus: number;
  readonly total: number;
}

/** What putting a hand in a box earns. */
export interface Entry {
  readonly box: number;
  readonly points: number;
  readonly upperBonus: number;
  readonly yahtzeeBonus: number;
}

export function emptyCard(rules: YahtzeeRules): Card {
  const points = rules.boxes.map(() => null);
  return { filled: 0, upper: 0, bonusIsOpen: false, points, upperBonus: 0, yahtzeeBonus: 0, total: 0 };
}

export function entryFor(rules: YahtzeeRules, card: CardState, hand: Hand, box: number): Entry {
  const points = pointsFor(rules, hand, box, isJoker(rules, card.filled, hand));
  return {
    box,
    points,
    upperBonus: upperBonusFor(rules, card.upper, upperGain(rules, box, points)),
    yahtzeeBonus: yahtzeeBonusFor(rules, card.bonusIsOpen, hand),
  };
}

export function withPoints(rules: YahtzeeRules, card: Card, box: number, points: number): Card {
  return {
    filled: card.filled | (1 << box),
    upper: card.upper + upperGain(rules, box, points),
    bonusIsOpen: card.bonusIsOpen || opensYahtzeeBonus(rules, box, points),
    points: card.points.with(box, points),
    upperBonus: card.upperBonus,
    yahtzeeBonus: card.yahtzeeBonus,
    total: card.total - (card.points[box] ?? 0) + points,
  };
}

export function withBonuses(card: Card, upperBonus: number, yahtzeeBonus: number): Card {
  // Not a spread, which would give V8 a second shape of card to cope with.
  return {
    filled: card.filled,
    upper: card.upper,
    bonusIsOpen: card.bonusIsOpen,
    points: card.points,
    upperBonus: card.upperBonus + upperBonus,
    yahtzeeBonus: card.yahtzeeBonus + yahtzeeBonus,
    total: card.total + upperBonus + yahtzeeBonus,
  };
}

export function openBoxesOf(rules: YahtzeeRules, { filled }: Pick<CardState, "filled">): number {
  let open = 0;
  for (let left = allBoxes(rules) & ~filled; left !== 0; left &= left - 1) open++;
  return open;
}

export function gainOf({ points, upperBonus, yahtzeeBonus }: Entry): number {
  return points + upperBonus + yahtzeeBonus;
}
