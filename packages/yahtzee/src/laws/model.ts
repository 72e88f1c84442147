// The reference model: the flow of the Yahtzee games said again, on purpose. It must import nothing from the rules.

import { choiceOf, type Playing, type Setup, throwOf } from "@dicelog/engine/game";
import type { YahtzeeEvent } from "../events.js";
import type { YahtzeeMove } from "../moves.js";
import { FIVE_ALIKE, FULL_HOUSE, type ModelCard, UPPER, written } from "./model-cards.js";

type Emit = (event: YahtzeeEvent) => void;

interface Sheet {
  readonly player: number;
  readonly boxes: Record<string, number>;
  bonuses: number;
}

function totalOf({ boxes, bonuses }: Sheet): number {
  return Object.values(boxes).reduce((total, points) => total + points, bonuses);
}

export function upperTotalOf(boxes: Readonly<Record<string, number>>): number {
  return UPPER.reduce((total, box) => total + (boxes[box] ?? 0), 0);
}

/** Every way to keep up to four dice, from the fewest and lowest up. */
function keepsFrom(hand: readonly number[]): YahtzeeMove[] {
  let keeps = [""];
  for (const face of hand.toSorted()) keeps = [...keeps, ...keeps.map((kept) => kept + face)];
  return [...new Set(keeps)]
    .filter((kept) => kept.length < 5)
    .sort((a, b) => Number(a) - Number(b))
    .map((kept) => ({ type: "keep", faces: [...kept].map(Number) }));
}

/** The open boxes that the hand may go in, each with what it would score there. */
function offersFor(card: ModelCard, joker: unknown, { boxes }: Sheet, hand: string): [string, number][] {
  const isFurther =
    card.jokers !== undefined && joker !== "none" && card.own in boxes && FIVE_ALIKE.test(hand);
  const own = UPPER[Number(hand[0]) - 1] ?? "";
  const isOwnOpen = own in card.boxes && !(own in boxes);
  const open = Object.entries(card.boxes)
    .filter(([box]) => !(box in boxes))
    .map(([box, score]): [string, number] => [
      box,
      (isFurther && !isOwnOpen && card.jokers?.[box]) || score(hand),
    ]);
  if (!isFurther || joker !== "forced") return open;
  const lower = open.filter(([box]) => !UPPER.includes(box));
  if (isOwnOpen) return open.filter(([box]) => box === own);
  return lower.length > 0 ? lower : open;
}

function fill(sheet: Sheet, box: string, points: number, emit: Emit): void {
  sheet.boxes[box] = points;
  emit({ type: "Scored", player: sheet.player, box, points, total: totalOf(sheet) });
}

function pay(sheet: Sheet, bonus: "upper" | "yahtzee", points: number, emit: Emit): void {
  sheet.bonuses += points;
  emit({ type: "BonusEarned", player: sheet.player, bonus, points, total: totalOf(sheet) });
}

function* scorecardTurn(card: ModelCard, joker: unknown, sheet: Sheet, emit: Emit): Playing<void> {
  const { player, boxes } = sheet;
  let kept: readonly number[] = [];
  for (let roll = 1; ; roll++) {
    const dice: readonly number[] = yield* throwOf(player, 5 - kept.length);
    emit({ type: "Rolled", player, kept, dice });
    const hand: readonly number[] = [...kept, ...dice];
    const offers = new Map(offersFor(card, joker, sheet, written(hand)));
    const scores = [...offers.keys()].map((box): YahtzeeMove => ({ type: "score", box }));
    const move: YahtzeeMove = yield* choiceOf(
      player,
      roll < card.rolls ? [...scores, ...keepsFrom(hand)] : scores,
    );
    if (move.type === "keep") {
      kept = move.faces;
      continue;
    }
    const hadBonus = upperTotalOf(boxes) >= card.upperNeeded;
    const isPaidYahtzee = joker !== "none" && (boxes[card.own] ?? 0) > 0 && FIVE_ALIKE.test(written(hand));
    fill(sheet, move.box, offers.get(move.box) ?? 0, emit);
    if (card.upperBonus > 0 && !hadBonus && upperTotalOf(boxes) >= card.upperNeeded)
      pay(sheet, "upper", card.upperBonus, emit);
    if (isPaidYahtzee && card.yahtzeeBonus > 0) pay(sheet, "yahtzee", card.yahtzeeBonus, emit);
    return;
  }
}

function* classroomTurn({ boxes }: ModelCard, sheet: Sheet, emit: Emit): Playing<void> {
  const dice = yield* throwOf(sheet.player, 5);
  emit({ type: "Rolled", player: sheet.player, kept: [], dice });
  const box = "full-house" in boxes && FULL_HOUSE.test(written(dice)) ? "full-house" : "chance";
  fill(sheet, box, boxes[box]?.(written(dice)) ?? 0, emit);
}

/** Every game has a round for each box. */
export function* playYahtzee(card: ModelCard, { seats, options }: Setup, emit: Emit): Playing<void> {
  const sheets = Array.from({ length: seats }, (_, player): Sheet => ({ player, boxes: {}, bonuses: 0 }));
  for (const _ in card.boxes) {
    for (const sheet of sheets) {
      emit({ type: "TurnStarted", player: sheet.player });
      yield* !card.isClassroom
        ? scorecardTurn(card, options.joker, sheet, emit)
        : classroomTurn(card, sheet, emit);
    }
  }
  const scores = sheets.map(totalOf);
  const winners = [...scores.keys()].filter((seat) => scores.every((score) => score <= (scores[seat] ?? 0)));
  emit({ type: "GameEnded", winners, scores });
}
