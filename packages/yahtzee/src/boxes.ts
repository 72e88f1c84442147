import { FACES } from "@dicelog/engine";
import { sum } from "@dicelog/engine/basics";

export const HAND_SIZE = 5;

/** Five faces, in any order. */
export type Hand = readonly number[];

/** How a box scores. */
export interface Scoring {
  score(hand: Hand): number;
  /** What a Joker scores here, where that differs. */
  readonly jokerPoints?: number;
  /** What the box scores, in words. */
  readonly about: string;
}

export interface Box extends Scoring {
  readonly name: string;
}

export function countOf(faces: readonly number[], face: number): number {
  let count = 0;
  for (const other of faces) if (other === face) count++;
  return count;
}

/** The faces that show at least `times` times, highest first. */
function facesShown(hand: Hand, times: number): number[] {
  return FACES.filter((face) => countOf(hand, face) >= times).reverse();
}

export function isFiveAlike(hand: Hand): boolean {
  return countOf(hand, hand[0] ?? 0) === HAND_SIZE;
}

export function isFullHouse(hand: Hand): boolean {
  return facesShown(hand, 3).length === 1 && facesShown(hand, 2).length === 2;
}

export function hasAlike(times: number): (hand: Hand) => boolean {
  return (hand) => hand.some((face) => countOf(hand, face) >= times);
}

/** A run of this length that starts at one of these faces. */
export function hasRun(length: number, starts: readonly number[] = FACES): (hand: Hand) => boolean {
  return (hand) =>
    starts.some((start) => FACES.slice(0, length).every((step) => hand.includes(start + step - 1)));
}

export function sumOfAlike(times: number): (hand: Hand) => number {
  return (hand) => times * (facesShown(hand, times)[0] ?? 0);
}

export function sumOfTwoPairs(hand: Hand): number {
  const pairs = facesShown(hand, 2);
  return pairs.length === 2 ? 2 * sum(pairs) : 0;
}

export function when(fits: (hand: Hand) => boolean, points: number | "all dice"): (hand: Hand) => number {
  return (hand) => (!fits(hand) ? 0 : points === "all dice" ? sum(hand) : points);
}

/** The upper boxes, by face. A card lists first whichever of them it has. */
export const UPPER_NAMES: readonly string[] = ["ones", "twos", "threes", "fours", "fives", "sixes"];

export const UPPER_BOXES: readonly Box[] = UPPER_NAMES.map((name, index) => ({
  name,
  score: (hand) => (index + 1) * countOf(hand, index + 1),
  about: `The sum of the dice that show ${index + 1}.`,
}));
