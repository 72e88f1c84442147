import { didYouMean, isRecord, itemAt, nearest, quote, showValue } from "@dicelog/engine/basics";
import {
  type CatalogGame,
  checkChanges,
  type Description,
  dashed,
  defineGame,
  type Lineage,
  must,
  optional,
  wholeFrom,
} from "@dicelog/engine/game";
import type { Hand, Scoring } from "./boxes.js";
import { yahtzeeGame } from "./games.js";
import { FIRST_HAND, HANDS, keepIndex } from "./keeps.js";
import { type CardChanges, varied, YACHT, YAHTZEE, YATZY, type YahtzeeRules } from "./rules.js";

export interface ScorecardChanges extends Description, Omit<CardChanges, "boxes"> {
  /** Each function is given the five faces, ascending. */
  readonly boxes?: Readonly<Record<string, ((dice: readonly number[]) => number) | null>>;
}

/** A set of boxes is the bits of one small integer. */
const MOST_BOXES = 30;
const MOST_ROLLS = 100;
const Points = wholeFrom(0, 1_000_000);

const CHANGES = {
  rolls: optional(wholeFrom(1, MOST_ROLLS)),
  upperNeeded: optional(wholeFrom(1, 1_000_000)),
  upperBonus: optional(Points),
  yahtzeeBonus: optional(Points),
  boxes: optional(
    must(
      "an object with a function or null for each box",
      (boxes) =>
        isRecord(boxes) && Object.values(boxes).every((box) => box === null || typeof box === "function"),
    ),
  ),
};

function reject(flaw: string): never {
  throw new TypeError(`variantOf: ${flaw}`);
}

/** There are few hands, so the function is asked about each now, and never again. */
function tabulated(name: string, score: (dice: Hand) => number): Scoring {
  const table = HANDS.map((hand) => {
    const points = score([...hand]);
    if (!Points.is(points))
      reject(`boxes.${name}(${showValue(hand)}) must give ${Points.name}, not ${showValue(points)}`);
    if (score([...hand]) !== points)
      reject(`boxes.${name}(${showValue(hand)}) does not always give the same`);
    return points;
  });
  const most = Math.max(...table);
  return {
    score: (hand) => itemAt(table, keepIndex(hand) - FIRST_HAND),
    about: `A house rule. It scores at most ${most}, as with ${itemAt(HANDS, table.lastIndexOf(most)).join(" ")}.`,
  };
}

function withChanges(base: YahtzeeRules, changes: ScorecardChanges): YahtzeeRules {
  const known = base.boxes.map(({ name }) => name);
  const boxes = Object.entries(changes.boxes ?? {}).map(([given, score]) => {
    const name = dashed(given);
    if (!/^(?!total$)(?=.*[a-z])[a-z\d]+(-[a-z\d]+)*$/.test(name) || name.length > 30)
      reject(
        `a box needs a short name of letters, digits and dashes, such as two-pairs, not ${quote(given)}`,
      );
    if (!score && !known.includes(name))
      reject(`${base.name} has no box ${quote(given)} to remove.${didYouMean(nearest(name, known))}`);
    return [name, score && tabulated(name, score)];
  });
  const rules = varied(base, { ...changes, boxes: Object.fromEntries(boxes) });
  if (rules.boxes.length < 1 || rules.boxes.length > MOST_BOXES)
    reject(`a card has 1 to ${MOST_BOXES} boxes, not ${rules.boxes.length}`);
  if (changes.yahtzeeBonus && rules.yahtzeeBox === undefined)
    reject("yahtzeeBonus needs the card's box for five alike, which this one lacks");
  return rules;
}

/** Gives nothing unless the base is a scorecard. */
export function scorecardVariant({ base, changes }: Lineage): CatalogGame | undefined {
  const rules = [YAHTZEE, YATZY, YACHT].find(({ name }) => name === base);
  if (!rules) return undefined;
  const described = changes.map((change) => checkChanges(change, CHANGES));
  return yahtzeeGame(changes.reduce(withChanges, rules), defineGame, described);
}
