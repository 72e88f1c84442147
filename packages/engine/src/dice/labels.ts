// A face is a side's number, and the same number means something else on another kind of die.
import { sameValue } from "../basics/json.js";
import { type DiceWanted, type DieKind, kindsIn } from "../game/die.js";
import { faceLabelled } from "./typed-faces.js";

/** What a person reads on this side of the die. */
export function labelOn(kind: DieKind | undefined, face: number): string {
  return `${typeof kind === "object" ? kind.faces[face - 1] : face}`;
}

/** The side of the die that reads so, or 0 if none does. */
export function faceReading(kind: DieKind, label: string): number {
  if (typeof kind !== "number") return faceLabelled(kind, label);
  return /^\d+$/.test(label) && Number(label) <= kind ? Number(label) : 0;
}

/** The faces that read on the dice `now` as these did on the dice `then`. */
export function facesReadingAlike(
  faces: readonly number[],
  then: DiceWanted,
  now: DiceWanted,
): readonly number[] {
  const [earlier, later] = [kindsIn(then), kindsIn(now)];
  return faces.map((face, place) => {
    const kind = later[place];
    return kind === undefined || sameValue(kind, earlier[place])
      ? face
      : faceReading(kind, labelOn(earlier[place], face));
  });
}
