import { distinctThrows, FACES } from "@dicelog/engine";
import { itemAt } from "@dicelog/engine/basics";
import { countOf, HAND_SIZE } from "./boxes.js";

/** The 462 sets of up to five dice, smallest first. The last 252 are the hands. */
export const KEEPS: readonly (readonly number[])[] = [0, ...FACES.slice(0, HAND_SIZE)].flatMap(
  distinctThrows,
);
export const FIRST_HAND: number = KEEPS.findIndex((faces) => faces.length === HAND_SIZE);
export const HANDS: readonly (readonly number[])[] = KEEPS.slice(FIRST_HAND);

/** A set's code counts its faces in base 6, so that their order does not matter. */
const WEIGHTS: readonly number[] = [0, 1, 6, 36, 216, 1296, 7776];

function codeOf(faces: readonly number[]): number {
  let code = 0;
  for (const face of faces) code += WEIGHTS[face] ?? 0;
  return code;
}

const indexByCode = new Uint16Array(6 ** 6);
for (const [index, faces] of KEEPS.entries()) indexByCode[codeOf(faces)] = index;

export function keepIndex(faces: readonly number[]): number {
  return indexByCode[codeOf(faces)] ?? 0;
}

const within: (Uint16Array | undefined)[] = Array(KEEPS.length).fill(undefined);

/** The keeps that leave some of a hand to throw, in order. Hands and keeps are given by index. */
export function keepsWithin(hand: number): Uint16Array {
  within[hand] ??= listKeepsWithin(itemAt(KEEPS, hand));
  return within[hand];
}

function listKeepsWithin(hand: readonly number[]): Uint16Array {
  const codes = new Set([0]);
  for (const face of hand) for (const code of [...codes]) codes.add(code + (WEIGHTS[face] ?? 0));
  return Uint16Array.from(codes, (code) => indexByCode[code] ?? 0)
    .sort()
    .subarray(0, -1);
}

function factorial(count: number): number {
  return count < 2 ? 1 : count * factorial(count - 1);
}

/** The chance that as many dice show these faces, in any order. */
export function chanceOfThrowing(hand: readonly number[]): number {
  const orders = FACES.reduce((ways, face) => ways / factorial(countOf(hand, face)), factorial(hand.length));
  return orders / FACES.length ** hand.length;
}
