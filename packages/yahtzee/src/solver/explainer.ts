import { distinctThrows } from "@dicelog/engine";
import { formatChance, itemAt, listWords } from "@dicelog/engine/basics";
import { type Account, bestMoveBy, type Explainer, type SolverValues } from "@dicelog/engine/game";
import { HAND_SIZE, type Hand } from "../boxes.js";
import { type Card, type CardState, entryFor, gainOf, openBoxesOf, withPoints } from "../card.js";
import { cardOf, type YahtzeeContext } from "../context.js";
import { chanceOfThrowing, KEEPS, keepIndex } from "../keeps.js";
import { boxNumber, type YahtzeeMove } from "../moves.js";
import { legalMovesOf } from "./points-valuation.js";
import type { Prospects } from "./prospects.js";
import type { Solitaire } from "./solve-table.js";

/** Boxes less likely than this are left out of the words. */
const LIKELY = 0.05;
const TELLING_BONUS_CHANCE = 0.03;
const MOST_BOXES_NAMED = 4;

type Policy = SolverValues<YahtzeeContext, YahtzeeMove>;

/** Each hand and box that the turn can end with after this move, when the rest is played by the policy. */
function endingsAfter(
  context: YahtzeeContext,
  first: YahtzeeMove,
  policy: Policy,
): { hand: Hand; box: string; chance: number }[] {
  const endings: { hand: Hand; box: string; chance: number }[] = [];
  let choices = [{ hand: context.hand, move: first, chance: 1 }];
  for (let rollsLeft = context.rollsLeft - 1; choices.length > 0; rollsLeft--) {
    const hands = new Map<number, number>();
    for (const { hand, move, chance } of choices) {
      if (move.type === "score") endings.push({ hand, box: move.box, chance });
      for (const thrown of move.type === "keep" ? distinctThrows(HAND_SIZE - move.faces.length) : []) {
        const next = keepIndex([...(move.type === "keep" ? move.faces : []), ...thrown]);
        hands.set(next, (hands.get(next) ?? 0) + chance * chanceOfThrowing(thrown));
      }
    }
    choices = [...hands].map(([index, chance]) => {
      const position = { ...context, hand: itemAt(KEEPS, index), rollsLeft };
      return {
        hand: position.hand,
        chance,
        move: bestMoveBy(policy, position, () => legalMovesOf(position)),
      };
    });
  }
  return endings;
}

export function yahtzeeExplainer(
  { states, table }: Solitaire,
  prospects: Prospects,
): Explainer<YahtzeeContext, YahtzeeMove> {
  const indexOf = ({ filled, bonusIsOpen, upper }: CardState): number =>
    states.index(filled, bonusIsOpen, upper);

  function ofMove(context: YahtzeeContext, move: YahtzeeMove, policy: Policy): Account {
    const { rules } = context;
    const card = cardOf(context);
    const boxes = new Map<string, number>();
    /** The chance of ending in each box, with a box in which 0 is scored counted apart. */
    const results = new Map<string, number>();
    const figures = { pointsNow: 0, pointsLater: 0, upperBonusChance: 0 };
    for (const { hand, box, chance } of endingsAfter(context, move, policy)) {
      const entry = entryFor(rules, card, hand, boxNumber(rules, box));
      const next = withPoints(rules, card, entry.box, entry.points);
      boxes.set(box, (boxes.get(box) ?? 0) + chance);
      const result = entry.points > 0 ? `a score in ${box}` : `a 0 in ${box}`;
      results.set(result, (results.get(result) ?? 0) + chance);
      figures.pointsNow += chance * gainOf(entry);
      figures.pointsLater += chance * itemAt(table, indexOf(next));
      figures.upperBonusChance +=
        chance *
        (next.upper >= rules.upperNeeded && rules.upperBonus > 0 ? 1 : prospects.upperChance(indexOf(next)));
    }
    const endings = [...boxes].map(([box, chance]) => ({ box, chance })).sort((a, b) => b.chance - a.chance);
    const likely = [...results]
      .filter(([, chance]) => chance >= LIKELY)
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_BOXES_NAMED);
    const now =
      move.type === "score"
        ? `scores ${figures.pointsNow} now`
        : `brings ${figures.pointsNow.toFixed(1)} points this turn on average`;
    const later =
      openBoxesOf(rules, card) > 1
        ? `, and the later turns should add ${figures.pointsLater.toFixed(1)} more`
        : "";
    const isBonusInDoubt = prospects.upperChance(indexOf(card)) > 0;
    const words = [
      ...(move.type === "keep"
        ? [
            `The turn then ${likely.length < results.size ? "mostly " : ""}ends with ${listWords(
              likely.map(([result, chance]) => `${result} (${formatChance(chance)})`),
              "or",
            )}.`,
          ]
        : []),
      `It ${now}${later}.`,
      ...(isBonusInDoubt
        ? [`The chance of the upper bonus becomes ${formatChance(figures.upperBonusChance)}.`]
        : []),
    ];
    return { figures, endings, words };
  }

  function ofPosition(context: YahtzeeContext): Account {
    const { rules, cards, seat } = context;
    const finalOf = (card: Card): number => card.total + itemAt(table, indexOf(card));
    const [rival] = cards.toSpliced(seat, 1).sort((a, b) => finalOf(b) - finalOf(a));
    if (!rival) return { figures: {}, words: [] };
    const { total } = cardOf(context);
    const figures = {
      rivalTotal: rival.total,
      rivalExpected: finalOf(rival),
      toCatch: Math.max(0, finalOf(rival) - total),
    };
    const who = cards.length > 2 ? "The leading rival" : "The rival";
    const isDone = openBoxesOf(rules, rival) === 0;
    const theirs = isDone
      ? `${who} has finished on ${rival.total}.`
      : `${who} has ${rival.total}, and can expect to finish on ${Math.round(finalOf(rival))}.`;
    const gap = Math.round(finalOf(rival)) - total;
    const needs =
      gap < 0
        ? "are already past that"
        : isDone
          ? `need ${gap} more to tie and ${gap + 1} to win`
          : `need ${gap} more to match that`;
    return { figures, words: [theirs, `You have ${total}, and ${needs}.`] };
  }

  function contrast({ figures: better }: Account, { figures: worse }: Account): string {
    const [now = 0, later = 0, bonus = 0] = ["pointsNow", "pointsLater", "upperBonusChance"].map(
      (figure) => (better[figure] ?? 0) - (worse[figure] ?? 0),
    );
    if (now + later < 0) return "It scores less on average, but more often scores what it takes to win.";
    if (bonus >= TELLING_BONUS_CHANCE && later > now) return "It gives a better chance of the upper bonus.";
    return now >= later ? "It brings more points this turn." : "It leaves better boxes open for later.";
  }

  return { ofMove, ofPosition, contrast };
}
