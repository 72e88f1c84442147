// Kinds of dice, and how each shows its faces. A face is always a number from 1.
import { range } from "../basics/lists.js";

export interface NamedDie {
  readonly name: string;
  /** A label for each side. One may stand on several. */
  readonly faces: readonly (string | number)[];
  /** A CSS colour's name, or one such as `#2a7`. */
  readonly colour?: string;
}

/** A number of sides, or a die with labels. */
export type DieKind = number | NamedDie;

/** A number of six-sided dice, or a list with each die. */
export type DiceWanted = number | readonly DieKind[];

export const USUAL_SIDES = 6;

export function kindsIn(wanted: DiceWanted): readonly DieKind[] {
  return typeof wanted === "number" ? Array(wanted).fill(USUAL_SIDES) : wanted;
}

export function sidesOf(kind: DieKind): number {
  return typeof kind === "number" ? kind : kind.faces.length;
}

export function facesOf(kind: DieKind): readonly number[] {
  return range(sidesOf(kind)).map((side) => side + 1);
}

/** Whether these are as many faces as there are dice, each on its own die. */
export function couldShow(wanted: DiceWanted, faces: readonly number[]): boolean {
  const areUsual = typeof wanted === "number";
  if (faces.length !== (areUsual ? wanted : wanted.length)) return false;
  for (let place = 0; place < faces.length; place++) {
    const face = faces[place] ?? 0;
    const sides = areUsual ? USUAL_SIDES : sidesOf(wanted[place] ?? 0);
    if (!Number.isInteger(face) || face < 1 || face > sides) return false;
  }
  return true;
}

/** A die as it lies on the table. */
export interface Die {
  readonly face: number;
  readonly kept: boolean;
  /** What is written on the face. Without this it has pips. */
  readonly label?: string;
  readonly name?: string;
  readonly colour?: string;
  /** Whether a tap picks it. By default any die can be picked while the board has `picks`. */
  readonly pickable?: boolean;
}

/** Whether its faces are the usual 1 to 6, whatever its name and its colour. */
export function hasPips({ faces }: NamedDie): boolean {
  return faces.length === USUAL_SIDES && faces.every((label, side) => label === side + 1);
}

/** A die of this kind with this face up. A face of 0 is yet to be thrown. */
export function dieShowing(kind: DieKind, face: number, kept = false): Die {
  if (kind === USUAL_SIDES) return { face, kept };
  if (typeof kind === "number") return { face, kept, label: `${face || ""}`, name: `d${kind}` };
  const { name, faces, colour } = kind;
  const label = hasPips(kind) ? {} : { label: `${faces[face - 1] ?? ""}` };
  return { face, kept, ...label, name, ...(colour !== undefined && { colour }) };
}

/** Tiles are drawn and picked as dice are. */
export function piecesOf(tiles: readonly number[]): readonly Die[] {
  return tiles.map((face) => ({ face, kept: false, label: `${face || ""}`, pickable: face > 0 }));
}

/** Such as `3 12`, or `green gold, red fire`. */
export function describeDice(dice: readonly Die[]): string {
  const words = dice.map(({ face, label = `${face || "?"}`, name = "d6" }) =>
    /^(d\d+)?$/.test(name) ? label : `${name} ${label}`,
  );
  return words.join(words.some((word) => word.includes(" ")) ? ", " : " ");
}

/** Such as `d8, green`. Nothing, if all are the usual kind. */
export function describeKinds(wanted: DiceWanted): string | undefined {
  const kinds = kindsIn(wanted);
  if (kinds.every((kind) => kind === USUAL_SIDES)) return undefined;
  return kinds.map((kind) => (typeof kind === "number" ? `d${kind}` : kind.name)).join(", ");
}

/** For each face, the places of its pips on a grid of three by three. */
export const PIPS: readonly (readonly number[])[] = [
  [4],
  [2, 6],
  [2, 4, 6],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
];
