import { FACES } from "@dicelog/engine";
import { itemAt, range, sum } from "@dicelog/engine/basics";
import { TOLERANCE } from "@dicelog/engine/game";
import { entryFor } from "../card.js";
import { cardOf, type YahtzeeContext } from "../context.js";
import { FIRST_HAND, KEEPS, keepIndex, keepsWithin } from "../keeps.js";
import { boxNumber, type YahtzeeMove } from "../moves.js";
import { allowedBoxes, holds } from "../scoring.js";

/** The first of the moves that bring the most points this turn, for a card that the kernel has no room for. */
export function plainlyBest(context: YahtzeeContext, legal: readonly YahtzeeMove[]): YahtzeeMove {
  const { rules, joker, rollsLeft } = context;
  const card = cardOf(context);
  const scored = KEEPS.map((hand, keep) => {
    const allowed = keep < FIRST_HAND ? 0 : allowedBoxes(rules, joker, card.filled, hand);
    const boxes = range(rules.boxes.length).filter((box) => holds(allowed, box));
    return Math.max(0, ...boxes.map((box) => entryFor(rules, card, hand, box).points));
  });
  // For a whole hand, its worth under best play. For fewer dice, the worth of keeping them.
  let worth = scored;
  for (let left = 1; left <= rollsLeft; left++) {
    const last = worth;
    worth = scored.map((points, hand) =>
      left === 1 || hand < FIRST_HAND
        ? points
        : Math.max(points, ...Array.from(keepsWithin(hand), (keep) => itemAt(last, keep))),
    );
    for (let keep = FIRST_HAND - 1; keep >= 0; keep--)
      worth[keep] =
        sum(FACES.map((face) => itemAt(worth, keepIndex([...itemAt(KEEPS, keep), face])))) / FACES.length;
  }
  const worthOf = (move: YahtzeeMove): number =>
    move.type === "keep"
      ? itemAt(worth, keepIndex(move.faces))
      : entryFor(rules, card, context.hand, boxNumber(rules, move.box)).points;
  return legal.reduce((best, move) => (worthOf(move) > worthOf(best) + TOLERANCE ? move : best));
}
