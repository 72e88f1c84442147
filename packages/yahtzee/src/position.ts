import type { Flag, Position } from "@dicelog/analysis";
import {
  ascending,
  counted,
  fail,
  MAX_PLAYERS,
  type Options,
  parseTypedFaces,
  parseWholeNumber,
  quote,
  type Result,
  sum,
} from "@dicelog/engine";
import { bind, Do, isLeft, map, right, traverseArray } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { HAND_SIZE, type Hand } from "./boxes.js";
import { type Card, emptyCard, openBoxesOf, withBonuses, withPoints } from "./card.js";
import { openingContext, type YahtzeeContext } from "./context.js";
import { HANDS } from "./keeps.js";
import { boxNumber } from "./moves.js";
import { parseBox } from "./notation.js";
import type { YahtzeeRules } from "./rules.js";
import { allBoxes, holds, pointsFor, upperBonusFor, YAHTZEE_BONUS } from "./scoring.js";

export const positionFlags: readonly Flag[] = [
  { name: "hand", placeholder: "faces", about: "the five dice, as in 1,1,3,4,6" },
  { name: "rerolls", placeholder: "n", about: "the rerolls left (default 2)" },
  { name: "filled", placeholder: "list", about: "the filled boxes, as in ones=3,chance=22" },
  { name: "bonuses", placeholder: "n", about: "the Yahtzee bonuses already earned (default 0)" },
  {
    name: "rival",
    placeholder: "list",
    about: "a rival's filled boxes, or the total of one who has finished; put / between rivals",
  },
  {
    name: "rival-bonuses",
    placeholder: "n",
    about: "the Yahtzee bonuses of each rival, with / between them",
  },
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

function parseCard(rules: YahtzeeRules, flag: string, text: string): Result<Card> {
  let card = emptyCard(rules);
  for (const item of text.split(",").filter((part) => part.trim() !== "")) {
    const [, typed, digits] = /^([^=]+)=\s*(\d{1,9})\s*$/.exec(item) ?? [];
    if (typed === undefined)
      return fail("usage", `${flag} takes BOX=POINTS, as in ones=3, not ${quote(item)}`);
    const name = parseBox(rules, typed);
    if (isLeft(name)) return fail("usage", `${flag}: ${name.left.message}`);
    const box = boxNumber(rules, name.right);
    const points = Number(digits);
    if (holds(card.filled, box)) return fail("usage", `${flag} names ${name.right} twice`);
    if (!HANDS.some((hand) => pointsFor(rules, hand, box, false) === points)) {
      return fail("usage", `${flag} ${name.right}=${points} is impossible: no hand scores that there`);
    }
    card = withPoints(rules, card, box, points);
  }
  return right(withBonuses(card, upperBonusFor(rules, 0, card.upper), 0));
}

function withYahtzeeBonuses(rules: YahtzeeRules, card: Card, flag: string, text = "0"): Result<Card> {
  const count = parseWholeNumber(flag, text, 0, rules.boxes.length);
  if (isLeft(count)) return count;
  const most = card.bonusIsOpen ? rules.boxes.length - openBoxesOf(rules, card) - 1 : 0;
  return count.right > most
    ? fail(
        "usage",
        `${flag} ${count.right} is impossible: each needs a Joker rule, 50 in yahtzee, and another filled box`,
      )
    : right(withBonuses(card, 0, count.right * YAHTZEE_BONUS));
}

function parseRivals(
  rules: YahtzeeRules,
  list: string | undefined,
  bonuses: string | undefined,
): Result<readonly Card[]> {
  const texts = list?.split("/") ?? [];
  const counts = bonuses?.split("/") ?? [];
  if (counts.length > texts.length) return fail("usage", "--rival-bonuses has more rivals than --rival");
  if (texts.length >= MAX_PLAYERS) return fail("usage", `a game seats at most ${MAX_PLAYERS} players`);
  return traverseArray(([place, text]: [number, string]) => {
    const isTotal = /^\s*\d{1,4}\s*$/.test(text);
    const card = isTotal
      ? right({ ...emptyCard(rules), filled: allBoxes(rules), total: Number(text) })
      : parseCard(rules, "--rival", text);
    return isLeft(card) ? card : withYahtzeeBonuses(rules, card.right, "--rival-bonuses", counts[place]);
  })([...texts.entries()]);
}

/** Those who have had this round's turn sit before the mover. */
function seatCards(
  rules: YahtzeeRules,
  own: Card,
  rivals: readonly Card[],
): Result<Pick<YahtzeeContext, "cards" | "seat" | "turnsLeft">> {
  const open = openBoxesOf(rules, own);
  if (open === 0) return fail("usage", "every box is filled, so the game is over");
  const [before = [], after = []] = [open - 1, open].map((boxes) =>
    rivals.filter((card) => openBoxesOf(rules, card) === boxes),
  );
  if (before.length + after.length < rivals.length)
    return fail(
      "usage",
      `--rival is impossible: with ${counted(open, "box", "boxes")} open to the mover, a rival has as many or one fewer`,
    );
  const cards = [...before, own, ...after];
  return right({ cards, seat: before.length, turnsLeft: sum(cards.map((card) => openBoxesOf(rules, card))) });
}

export function parsePosition(
  base: YahtzeeRules,
  flags: Readonly<Record<string, string>>,
  options: Options,
): Result<Position<YahtzeeContext>> {
  const opening = openingContext(base, { seats: 1, options });
  const { rules } = opening;
  if (flags.hand === undefined)
    return fail("usage", `a position in ${rules.name} needs --hand, as in --hand 1,1,3,4,6`);
  const faces = parseTypedFaces(flags.hand);
  const hand = isLeft(faces) ? faces : checkHand(faces.right);
  if (isLeft(hand)) return fail("usage", `--hand: ${hand.left.message}`);
  return pipe(
    Do,
    bind("rollsLeft", () =>
      parseWholeNumber("--rerolls", flags.rerolls ?? `${rules.rolls - 1}`, 0, rules.rolls - 1),
    ),
    bind("filled", () => parseCard(rules, "--filled", flags.filled ?? "")),
    bind("own", ({ filled }) => withYahtzeeBonuses(rules, filled, "--bonuses", flags.bonuses)),
    bind("rivals", () => parseRivals(rules, flags.rival, flags["rival-bonuses"])),
    bind("seated", ({ own, rivals }) => seatCards(rules, own, rivals)),
    map(({ seated, rollsLeft }) => ({
      seats: seated.cards.length,
      state: {
        value: "choosing",
        awaits: "move",
        context: { ...opening, ...seated, hand: hand.right, rollsLeft },
      },
    })),
  );
}
