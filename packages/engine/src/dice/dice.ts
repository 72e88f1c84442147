import { refuse } from "../basics/refusal.js";
import { quote } from "../basics/text.js";

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

/** Where a game's faces come from. A throw leaves it as it was. */
export interface Dice {
  /** The next faces and the dice that come after them, or nothing if too few are left. */
  throw(count: number): { readonly faces: readonly number[]; readonly rest: Dice } | undefined;
  /** The faces still to come, if they are a list. */
  readonly unused?: Uint8Array;
}

export function listedDice(unused: Uint8Array): Dice {
  return {
    unused,
    throw: (count) =>
      count <= unused.length
        ? { faces: [...unused.subarray(0, count)], rest: listedDice(unused.subarray(count)) }
        : undefined,
  };
}

/** Reads faces split by commas or white space. */
export function parseFaces(text: string): Uint8Array {
  const [bad] = /(?<![^\s,])(?![1-6](?![^\s,]))[^\s,]+/.exec(text) ?? [];
  if (bad !== undefined) refuse("usage", `${quote(bad)} is not a face; faces are 1 to 6`);
  // A file may list millions, so they are bytes from the start.
  const bytes = new TextEncoder().encode(text);
  let count = 0;
  for (const byte of bytes) if (byte >= 0x31 && byte <= 0x36) bytes[count++] = byte - 0x30;
  return bytes.subarray(0, count);
}

/** Reads a few faces as people type them, which may also be run together, as in `335`. */
export function parseTypedFaces(text: string): readonly number[] {
  return [...parseFaces(text.replace(/\d(?=\d)/g, "$& "))];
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
