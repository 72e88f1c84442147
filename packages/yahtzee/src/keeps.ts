import { FACES, itemAt, range } from "@dicelog/engine";
import { HAND_SIZE } from "./boxes.js";

function keepsOfSize(size: number): readonly (readonly number[])[] {
  if (size === 0) return [[]];
  return keepsOfSize(size - 1).flatMap((faces) =>
    FACES.slice((faces.at(-1) ?? 1) - 1).map((face) => [...faces, face]),
  );
}

/** The 462 sets of up to five dice, smallest first. The last 252 are the hands. */
export const KEEPS: readonly (readonly number[])[] = [0, ...FACES.slice(0, HAND_SIZE)].flatMap(keepsOfSize);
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

const within: (readonly number[] | undefined)[] = Array(KEEPS.length).fill(undefined);

/** The keeps that leave some of a hand to throw. Hands and keeps are given by index. */
export function keepsWithin(hand: number): readonly number[] {
  const faces = itemAt(KEEPS, hand);
  within[hand] ??= range(2 ** faces.length - 1)
    .map((places) => keepIndex(faces.filter((_, place) => (places >> place) & 1)))
    .filter((keep, at, all) => all.indexOf(keep) === at)
    .sort((a, b) => a - b);
  return within[hand];
}
