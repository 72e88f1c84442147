// A bag of dice. A draw is a throw of a die that has a side for each piece in the bag.
import { itemAt } from "@dicelog/engine/basics";
import type { NamedDie } from "@dicelog/engine/game";
import type { BagRule, DrawnDie, Piles } from "./definition.js";
import { colourNamed, inOrder } from "./fields/field.js";

export function fullBag({ dice }: BagRule): Piles {
  const inside = Object.entries(dice).flatMap(([name, { count }]) => Array<string>(count).fill(name));
  return { inside, hand: [], spent: [] };
}

export function sortedPiles({ inside, hand, spent }: Piles): Piles {
  return { inside: inOrder(inside), hand: inOrder(hand), spent: inOrder(spent) };
}

export function dieInBag({ dice }: BagRule, name: string): NamedDie {
  const { faces = [], colour } = dice[name] ?? {};
  return { name, faces, ...(colour === undefined ? colourNamed(name) : { colour }) };
}

/** Whether the hand is short of this many, and there is a die to be had. */
export function needsDraw({ inside, hand, spent }: Piles, wanted: number): boolean {
  return hand.length < wanted && inside.length + spent.length > 0;
}

export function readyToDraw(piles: Piles): Piles {
  return piles.inside.length > 0 ? piles : { inside: piles.spent, hand: piles.hand, spent: [] };
}

export function afterDraw({ inside, hand, spent }: Piles, side: number): Piles {
  return { inside: inside.toSpliced(side - 1, 1), hand: [...hand, itemAt(inside, side - 1)], spent };
}

/** Sends each die of the hand where its face says. The dice come back sorted, by name and then by face. */
export function afterThrow(
  rule: BagRule,
  piles: Piles,
  sides: readonly number[],
): { piles: Piles; dice: readonly DrawnDie[] } {
  const { stays = [], lost = [] } = rule;
  const dice = piles.hand.map((name, place) => ({
    name,
    face: itemAt(rule.dice[name]?.faces ?? [], itemAt(sides, place) - 1),
  }));
  const hand: string[] = [];
  const spent = piles.spent.slice();
  for (const { name, face } of dice) {
    if (stays.includes(face)) hand.push(name);
    else if (!lost.includes(face)) spent.push(name);
  }
  const isBefore = (one: DrawnDie, other: DrawnDie): boolean =>
    one.name === other.name ? `${one.face}` < `${other.face}` : one.name < other.name;
  return {
    piles: { inside: piles.inside, hand, spent },
    dice: dice.sort((one, other) => (isBefore(one, other) ? -1 : 1)),
  };
}
