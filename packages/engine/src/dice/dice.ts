import { right } from "fp-ts/lib/Either.js";
import { fail, type Result } from "../result/problem.js";
import { quote } from "../result/text.js";

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

export interface Dice {
  /** The next faces, or nothing if too few are left. */
  draw(count: number): readonly number[] | undefined;
  /** The faces still to come, if they are a list. */
  unused?(): readonly number[];
}

export function listedDice(faces: readonly number[]): Required<Dice> {
  let next = 0;
  return {
    draw(count) {
      if (next + count > faces.length) return undefined;
      next += count;
      return faces.slice(next - count, next);
    },
    unused: () => faces.slice(next),
  };
}

/** Reads faces split by commas or white space. */
export function parseFaces(text: string): Result<readonly number[]> {
  const words = text.split(/[\s,]+/).filter((word) => word !== "");
  const bad = words.find((word) => !/^[1-6]$/.test(word));
  if (bad !== undefined) return fail("usage", `${quote(bad)} is not a face; faces are 1 to 6`);
  return right(words.map(Number));
}

/** Reads a few faces as people type them, which may also be run together, as in `335`. */
export function parseTypedFaces(text: string): Result<readonly number[]> {
  return parseFaces(text.replace(/\d(?=\d)/g, "$& "));
}

/** Every ordered throw of so many dice; all are equally likely. */
export function allThrows(count: number): readonly (readonly number[])[] {
  return count === 0 ? [[]] : allThrows(count - 1).flatMap((faces) => FACES.map((face) => [...faces, face]));
}

/** Every set of faces that so many dice can show, each ascending, from the lowest up. */
export function distinctThrows(count: number): readonly (readonly number[])[] {
  if (count === 0) return [[]];
  return distinctThrows(count - 1).flatMap((faces) =>
    FACES.slice((faces.at(-1) ?? 1) - 1).map((face) => faces.concat(face)),
  );
}
