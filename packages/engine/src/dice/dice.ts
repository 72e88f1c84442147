import { type DiceWanted, facesOf, kindsIn, USUAL_SIDES } from "../game/die.js";

export const FACES: readonly number[] = facesOf(USUAL_SIDES);

/** Faces that were written down before their dice were known. A code above the most sides is a place in `labels`. */
export interface FaceList {
  readonly codes: Uint16Array;
  readonly labels: readonly string[];
}

/** Where a game's faces come from. A throw leaves it as it was. */
export interface Dice {
  /** The next faces and the dice that come after them, or nothing if too few are left. */
  throw(wanted: DiceWanted): { readonly faces: readonly number[]; readonly rest: Dice } | undefined;
  /** The faces still to come, if they are a list. */
  readonly unused?: FaceList;
}

/** Every ordered throw of these dice; all are equally likely. */
export function* allThrows(wanted: DiceWanted): Generator<readonly number[]> {
  const kinds = kindsIn(wanted);
  const last = kinds.at(-1);
  if (last === undefined) return yield [];
  const faces = facesOf(last);
  for (const earlier of allThrows(kinds.slice(0, -1))) for (const face of faces) yield [...earlier, face];
}

/** Every set of faces that `count` six-sided dice can show, each ascending, from the lowest up. */
export function distinctThrows(count: number): readonly (readonly number[])[] {
  if (count === 0) return [[]];
  return distinctThrows(count - 1).flatMap((faces) =>
    FACES.slice((faces.at(-1) ?? 1) - 1).map((face) => faces.concat(face)),
  );
}
