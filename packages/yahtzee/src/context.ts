import { itemAt } from "@dicelog/engine/basics";
import type { Setup } from "@dicelog/engine/game";
import { HAND_SIZE, type Hand } from "./boxes.js";
import { type Card, type Entry, emptyCard } from "./card.js";
import type { YahtzeeRules } from "./rules.js";
import type { Joker } from "./scoring.js";

export interface YahtzeeContext {
  readonly rules: YahtzeeRules;
  readonly joker: Joker;
  readonly cards: readonly Card[];
  readonly seat: number;
  readonly turnsLeft: number;
  readonly rollsLeft: number;
  /** The dice last on the table, ascending, and those of them that were last kept. */
  readonly hand: Hand;
  readonly kept: readonly number[];
  /** The dice set aside from the throw that is awaited. */
  readonly aside: readonly number[];
  /** The last box filled, by anyone. */
  readonly entry: Entry;
}

function jokerIn({ options }: Setup): Joker {
  return options.joker === "free" || options.joker === "none" ? options.joker : "forced";
}

export function openingContext(base: YahtzeeRules, setup: Setup): YahtzeeContext {
  const joker = jokerIn(setup);
  const rules = joker === "none" ? { ...base, hasJoker: false, yahtzeeBox: undefined } : base;
  return {
    rules,
    joker,
    cards: Array(setup.seats).fill(emptyCard(rules)),
    seat: 0,
    turnsLeft: setup.seats * rules.rounds,
    rollsLeft: rules.rolls,
    hand: [],
    kept: [],
    aside: [],
    entry: { box: 0, points: 0, upperBonus: 0, yahtzeeBonus: 0 },
  };
}

export function merge(context: YahtzeeContext, changes: Partial<YahtzeeContext>): YahtzeeContext {
  return {
    rules: changes.rules ?? context.rules,
    joker: changes.joker ?? context.joker,
    cards: changes.cards ?? context.cards,
    seat: changes.seat ?? context.seat,
    turnsLeft: changes.turnsLeft ?? context.turnsLeft,
    rollsLeft: changes.rollsLeft ?? context.rollsLeft,
    hand: changes.hand ?? context.hand,
    kept: changes.kept ?? context.kept,
    aside: changes.aside ?? context.aside,
    entry: changes.entry ?? context.entry,
  };
}

export function cardOf({ cards, seat }: YahtzeeContext): Card {
  return itemAt(cards, seat);
}

export function totalsOf({ cards }: YahtzeeContext): readonly number[] {
  return cards.map(({ total }) => total);
}

export function diceWanted({ aside }: YahtzeeContext): number {
  return HAND_SIZE - aside.length;
}

export function rollsMade({ rules, rollsLeft }: YahtzeeContext): number {
  return rules.rolls - rollsLeft;
}

/** From 1. A finished game stays in its last. */
export function currentRound({ rules, turnsLeft, cards }: YahtzeeContext): number {
  return rules.rounds + 1 - Math.max(1, Math.ceil(turnsLeft / cards.length));
}

/** What the rest of the game depends on. A player alone scores the same whatever the total, and always wins. */
export function keyOf({ rules, cards, seat, turnsLeft, rollsLeft, hand, aside }: YahtzeeContext): unknown {
  const states = cards.map(({ filled, upper, bonusIsOpen, total, points }) => [
    filled,
    upper,
    bonusIsOpen,
    cards.length > 1 ? total : 0,
    // Where the dice pick the box, they may pick a filled one, whose points are then replaced.
    rules.boxFor ? points : 0,
  ]);
  return [
    states,
    seat,
    turnsLeft,
    rollsLeft,
    aside,
    aside.length > 0 || rollsLeft === rules.rolls ? [] : hand,
  ];
}
