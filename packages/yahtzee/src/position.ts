import { parseTypedFaces } from "@dicelog/engine";
import { amending, ascending, counted, MAX_PLAYERS, quote, refuse, sum } from "@dicelog/engine/basics";
import { type DescribedPosition, type Flag, type Options, parseWholeNumber } from "@dicelog/engine/game";
import { HAND_SIZE, type Hand } from "./boxes.js";
import { type Card, emptyCard, openBoxesOf, withBonuses, withPoints } from "./card.js";
import { openingContext, type YahtzeeContext } from "./context.js";
import { HANDS } from "./keeps.js";
import { boxNumber } from "./moves.js";
import { parseBox } from "./notation.js";
import type { YahtzeeRules } from "./rules.js";
import { allBoxes, holds, pointsFor, upperBonusFor } from "./scoring.js";

export const positionFlags: readonly Flag[] = [
  { name: "hand", placeholder: "faces", about: "the five dice, as in 1,1,3,4,6" },
  { name: "rerolls", placeholder: "n", about: "the rerolls left (default: all of them)" },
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

function inFlag<A>(flag: string, parse: () => A): A {
  return amending(({ message }) => ({ kind: "usage", message: `${flag}: ${message}` }), parse);
}

function checkHand(faces: readonly number[]): Hand {
  return faces.length === HAND_SIZE
    ? ascending(faces)
    : refuse("usage", `a hand is five dice, not ${faces.length}`);
}

export function scoreHand(rules: YahtzeeRules, faces: readonly number[]): Readonly<Record<string, number>> {
  const hand = checkHand(faces);
  return Object.fromEntries(rules.boxes.map(({ name, score }) => [name, score(hand)]));
}

function parseCard(rules: YahtzeeRules, flag: string, text: string): Card {
  let card = emptyCard(rules);
  for (const item of text.split(",").filter((part) => part.trim() !== "")) {
    const [, typed, digits] = /^([^=]+)=\s*(\d{1,9})\s*$/.exec(item) ?? [];
    if (typed === undefined) refuse("usage", `${flag} takes BOX=POINTS, as in ones=3, not ${quote(item)}`);
    const name = inFlag(flag, () => parseBox(rules, typed));
    const box = boxNumber(rules, name);
    const points = Number(digits);
    if (holds(card.filled, box)) refuse("usage", `${flag} names ${name} twice`);
    if (!HANDS.some((hand) => pointsFor(rules, hand, box, false) === points))
      refuse("usage", `${flag} ${name}=${points} is impossible: no hand scores that there`);
    card = withPoints(rules, card, box, points);
  }
  return withBonuses(card, upperBonusFor(rules, 0, card.upper), 0);
}

function withYahtzeeBonuses(rules: YahtzeeRules, card: Card, flag: string, text = "0"): Card {
  const count = parseWholeNumber(flag, text, 0, rules.boxes.length);
  const most = card.bonusIsOpen ? rules.boxes.length - openBoxesOf(rules, card) - 1 : 0;
  return count > most
    ? refuse(
        "usage",
        `${flag} ${count} is impossible: each needs a Joker rule, 50 in yahtzee, and another filled box`,
      )
    : withBonuses(card, 0, count * rules.yahtzeeBonus);
}

function parseRivals(
  rules: YahtzeeRules,
  list: string | undefined,
  bonuses: string | undefined,
): readonly Card[] {
  const texts = list?.split("/") ?? [];
  const counts = bonuses?.split("/") ?? [];
  if (counts.length > texts.length) refuse("usage", "--rival-bonuses has more rivals than --rival");
  if (texts.length >= MAX_PLAYERS) refuse("usage", `a game seats at most ${MAX_PLAYERS} players`);
  return texts.map((text, place) => {
    const isTotal = /^\s*\d{1,4}\s*$/.test(text);
    const card = isTotal
      ? { ...emptyCard(rules), filled: allBoxes(rules), total: Number(text) }
      : parseCard(rules, "--rival", text);
    return withYahtzeeBonuses(rules, card, "--rival-bonuses", counts[place]);
  });
}

/** Players who have had this round's turn sit before the mover. */
function seatCards(
  rules: YahtzeeRules,
  own: Card,
  rivals: readonly Card[],
): Pick<YahtzeeContext, "cards" | "seat" | "turnsLeft"> {
  const open = openBoxesOf(rules, own);
  if (open === 0) refuse("usage", "every box is filled, so the game is over");
  const [before = [], after = []] = [open - 1, open].map((boxes) =>
    rivals.filter((card) => openBoxesOf(rules, card) === boxes),
  );
  if (before.length + after.length < rivals.length)
    refuse(
      "usage",
      `--rival is impossible: with ${counted(open, "box", "boxes")} open to the mover, a rival has as many or one fewer`,
    );
  const cards = [...before, own, ...after];
  return { cards, seat: before.length, turnsLeft: sum(cards.map((card) => openBoxesOf(rules, card))) };
}

export function parsePosition(
  base: YahtzeeRules,
  flags: Readonly<Record<string, string>>,
  options: Options,
): DescribedPosition<YahtzeeContext> {
  const opening = openingContext(base, { seats: 1, options });
  const { rules } = opening;
  const typed =
    flags.hand ?? refuse("usage", `a position in ${rules.name} needs --hand, as in --hand 1,1,3,4,6`);
  const hand = inFlag("--hand", () => checkHand(parseTypedFaces(typed)));
  const rollsLeft = parseWholeNumber("--rerolls", flags.rerolls ?? `${rules.rolls - 1}`, 0, rules.rolls - 1);
  const own = withYahtzeeBonuses(
    rules,
    parseCard(rules, "--filled", flags.filled ?? ""),
    "--bonuses",
    flags.bonuses,
  );
  const seated = seatCards(rules, own, parseRivals(rules, flags.rival, flags["rival-bonuses"]));
  const context = { ...opening, ...seated, hand, rollsLeft };
  return { seats: seated.cards.length, state: { value: "choosing", awaits: "move", context } };
}
