import type { Flag, Position } from "@dicelog/analysis";
import {
  ascending,
  fail,
  type Options,
  parseTypedFaces,
  parseWholeNumber,
  quote,
  type Result,
} from "@dicelog/engine";
import { isLeft, map, right } from "fp-ts/lib/Either.js";
import { HAND_SIZE, type Hand } from "./boxes.js";
import { type Card, emptyCard, withBonuses, withPoints } from "./card.js";
import { openingContext, type YahtzeeContext } from "./context.js";
import { HANDS } from "./keeps.js";
import { boxNumber } from "./moves.js";
import { parseBox } from "./notation.js";
import type { YahtzeeRules } from "./rules.js";
import { allBoxes, holds, pointsFor, upperBonusFor } from "./scoring.js";

export const positionFlags: readonly Flag[] = [
  { name: "hand", placeholder: "faces", about: "the five dice, as in 1,1,3,4,6" },
  { name: "rerolls", placeholder: "n", about: "the rerolls left (default 2)" },
  { name: "filled", placeholder: "list", about: "the filled boxes, as in ones=3,chance=22" },
];

function checkHand(faces: readonly number[]): Result<Hand> {
  return faces.length === HAND_SIZE
    ? right(ascending(faces))
    : fail("usage", `a hand is five dice, not ${faces.length}`);
}

export function scoreHand(
  rules: YahtzeeRules,
  faces: readonly number[],
): Result<Readonly<Record<string, number>>> {
  const scores = (hand: Hand): Record<string, number> =>
    Object.fromEntries(rules.boxes.map(({ name, score }) => [name, score(hand)]));
  return map(scores)(checkHand(faces));
}

function parseCard(rules: YahtzeeRules, text: string): Result<Card> {
  let card = emptyCard(rules);
  for (const item of text.split(",").filter((part) => part.trim() !== "")) {
    const [, typed, digits] = /^([^=]+)=\s*(\d{1,9})\s*$/.exec(item) ?? [];
    if (typed === undefined)
      return fail("usage", `--filled takes BOX=POINTS, as in ones=3, not ${quote(item)}`);
    const name = parseBox(rules, typed);
    if (isLeft(name)) return fail("usage", `--filled: ${name.left.message}`);
    const box = boxNumber(rules, name.right);
    const points = Number(digits);
    if (holds(card.filled, box)) return fail("usage", `--filled names ${name.right} twice`);
    if (!HANDS.some((hand) => pointsFor(rules, hand, box, false) === points)) {
      return fail("usage", `--filled ${name.right}=${points} is impossible: no hand scores that there`);
    }
    card = withPoints(rules, card, box, points);
  }
  if (card.filled === allBoxes(rules)) return fail("usage", "every box is filled, so the game is over");
  return right(withBonuses(card, upperBonusFor(rules, 0, card.upper), 0));
}

export function parsePosition(
  rules: YahtzeeRules,
  flags: Readonly<Record<string, string>>,
  options: Options,
): Result<Position<YahtzeeContext>> {
  if (flags.hand === undefined)
    return fail("usage", `a position in ${rules.name} needs --hand, as in --hand 1,1,3,4,6`);
  const faces = parseTypedFaces(flags.hand);
  const hand = isLeft(faces) ? faces : checkHand(faces.right);
  if (isLeft(hand)) return fail("usage", `--hand: ${hand.left.message}`);
  const rerolls = parseWholeNumber("--rerolls", flags.rerolls ?? `${rules.rolls - 1}`, 0, rules.rolls - 1);
  if (isLeft(rerolls)) return rerolls;
  const card = parseCard(rules, flags.filled ?? "");
  if (isLeft(card)) return card;
  const context = {
    ...openingContext(rules, { seats: 1, options }),
    cards: [card.right],
    turnsLeft: card.right.points.filter((points) => points === null).length,
    hand: hand.right,
    rollsLeft: rerolls.right,
  };
  return right({ seats: 1, state: { value: "choosing", awaits: "move", context } });
}
