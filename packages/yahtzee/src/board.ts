import { counted, itemAt } from "@dicelog/engine/basics";
import type { Board, DicePick, Die, SheetRow } from "@dicelog/engine/game";
import { countOf, HAND_SIZE } from "./boxes.js";
import { type Card, entryFor } from "./card.js";
import { cardOf, currentRound, rollsMade, type YahtzeeContext } from "./context.js";
import { KEEPS, keepIndex, keepsWithin } from "./keeps.js";
import { boxesAllowedIn, type YahtzeeMove } from "./moves.js";
import { holds } from "./scoring.js";

function sheetOf(context: YahtzeeContext): readonly SheetRow<YahtzeeMove>[] {
  const { rules, cards, hand } = context;
  const allowed = rollsMade(context) > 0 ? boxesAllowedIn(context) : 0;
  const boxes = rules.boxes.map(
    ({ name }, box): SheetRow<YahtzeeMove> => ({
      label: name,
      kind: "box",
      cells: cards.map(({ points }) => points[box] ?? null),
      ...(holds(allowed, box) && {
        offer: entryFor(rules, cardOf(context), hand, box).points,
        move: { type: "score", box: name },
      }),
    }),
  );
  const tally = (label: string, cell: (card: Card) => number): SheetRow<YahtzeeMove> => ({
    label,
    kind: "tally",
    cells: cards.map(cell),
  });
  const upperTallies = [
    tally("upper total", ({ upper }) => upper),
    tally(`to reach ${rules.upperNeeded}`, ({ upper }) => Math.max(0, rules.upperNeeded - upper)),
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

/** Keeping none is always offered, so that the button stays in its place when no roll is left. */
function picksIn({ hand, rollsLeft, rules }: YahtzeeContext): readonly DicePick<YahtzeeMove>[] {
  const mayRoll = rollsLeft > 0 && rollsLeft < rules.rolls;
  return Array.from(mayRoll ? keepsWithin(keepIndex(hand)) : [0], (keep) => {
    const faces = itemAt(KEEPS, keep);
    const label = mayRoll ? `Roll ${counted(HAND_SIZE - faces.length, "die", "dice")}` : "Roll";
    return { label, move: { type: "keep", faces }, key: "r" };
  });
}

export function boardOf(context: YahtzeeContext): Board<YahtzeeMove> {
  const { hand, rollsLeft } = context;
  return {
    caption:
      rollsMade(context) > 0 ? `dice ${hand.join(" ")}, ${counted(rollsLeft, "roll")} left` : "about to roll",
    dice: diceOf(context),
    ...(rollsMade(context) > 0 && { rollsLeft }),
    round: { number: currentRound(context), of: context.rules.rounds },
    sheet: sheetOf(context),
    ...(!context.rules.boxFor && { picks: picksIn(context) }),
  };
}
