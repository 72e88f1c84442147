import { counted } from "@dicelog/engine/basics";
import type { Board, Die, SheetRow } from "@dicelog/engine/game";
import { countOf } from "./boxes.js";
import { type Card, entryFor } from "./card.js";
import { cardOf, currentRound, rollsMade, type YahtzeeContext } from "./context.js";
import { boxesAllowedIn } from "./moves.js";
import { holds, UPPER_GOAL } from "./scoring.js";

function sheetOf(context: YahtzeeContext): readonly SheetRow[] {
  const { rules, cards, hand } = context;
  const allowed = rollsMade(context) > 0 ? boxesAllowedIn(context) : 0;
  const boxes = rules.boxes.map(
    ({ name }, box): SheetRow => ({
      label: name,
      kind: "box",
      cells: cards.map(({ points }) => points[box] ?? null),
      ...(holds(allowed, box) && { offer: entryFor(rules, cardOf(context), hand, box).points }),
    }),
  );
  const tally = (label: string, cell: (card: Card) => number): SheetRow => ({
    label,
    kind: "tally",
    cells: cards.map(cell),
  });
  const upperTallies = [
    tally("upper total", ({ upper }) => upper),
    tally(`to reach ${UPPER_GOAL}`, ({ upper }) => Math.max(0, UPPER_GOAL - upper)),
    tally("upper bonus", ({ upperBonus }) => upperBonus),
  ];
  return [
    ...boxes.slice(0, rules.upperBoxes),
    ...(rules.upperBonus > 0 ? upperTallies : []),
    ...boxes.slice(rules.upperBoxes),
    ...(rules.yahtzeeBox === undefined ? [] : [tally("yahtzee bonus", ({ yahtzeeBonus }) => yahtzeeBonus)]),
    { ...tally("total", ({ total }) => total), kind: "total" },
  ];
}

function diceOf(context: YahtzeeContext): readonly Die[] {
  const { hand } = context;
  // Once a box is filled, the hand is still in view but nothing is being kept.
  const kept = rollsMade(context) > 0 ? context.kept : [];
  return hand.map((face, place) => ({
    face,
    kept: countOf(hand.slice(0, place), face) < countOf(kept, face),
  }));
}

export function boardOf(context: YahtzeeContext): Board {
  const { hand, rollsLeft } = context;
  return {
    caption:
      rollsMade(context) > 0 ? `dice ${hand.join(" ")}, ${counted(rollsLeft, "roll")} left` : "about to roll",
    dice: diceOf(context),
    ...(rollsMade(context) > 0 && { rollsLeft }),
    round: { number: currentRound(context), of: context.rules.rounds },
    sheet: sheetOf(context),
  };
}
