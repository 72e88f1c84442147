import { itemAt, MAX_SIDES } from "@dicelog/engine/basics";
import {
  type Die,
  type DieKind,
  dieShowing,
  facesOf,
  field,
  optional,
  USUAL_SIDES,
  wholeFrom,
} from "@dicelog/engine/game";
import {
  checkSettings,
  colourNamed,
  type FieldSettings,
  flawInList,
  inOrder,
  type Kind,
  type Label,
  SomeLabels,
  sameList,
} from "./field.js";

export interface DiceSettings<Face extends Label> extends FieldSettings {
  /** The default is 6. */
  readonly sides?: number;
  /** In place of `sides`, a label for each. One may stand on several. */
  readonly faces?: readonly Face[];
  readonly colour?: string;
  /** Marks dice that have been set aside, and are not in play. */
  readonly aside?: boolean;
}

export interface DiceKind<Face extends Label = Label> extends Kind<Face[], readonly Face[]> {
  readonly faces: readonly Label[];
  readonly isAside: boolean;
  /** The die that is thrown into a field of this name. With `isNamed`, even a plain one is told from those of other fields. */
  die(name: string, isNamed?: boolean): DieKind;
  /** The faces on these sides, which are ascending. */
  facesOn(sides: number[]): readonly Label[];
  /** These faces as they lie on the table. */
  lying(name: string, faces: readonly Label[]): readonly Die[];
}

const MEMBERS = {
  sides: optional(wholeFrom(2, MAX_SIDES)),
  faces: optional(SomeLabels),
  colour: optional(field.text),
  aside: optional(field.flag),
};

export function isDice(kind: Kind): kind is DiceKind {
  return kind.kind === "dice";
}

/** Some dice, as the list of their faces. They have no order, so the list is always sorted. */
export function dice<const Face extends Label = number>(settings?: DiceSettings<Face>): DiceKind<Face>;
export function dice(settings: DiceSettings<Label> = {}): DiceKind {
  const shared = checkSettings("dice", settings, MEMBERS);
  const { sides = USUAL_SIDES, faces = facesOf(sides), colour, aside: isAside = false } = settings;

  function die(name: string, isNamed = false): DieKind {
    const look = colour === undefined ? colourNamed(name) : { colour };
    return isNamed || settings.faces || look.colour ? { name, faces, ...look } : sides;
  }

  function lying(name: string, shown: readonly Label[]): readonly Die[] {
    const kind = die(name);
    return shown.map((face) => {
      const { name: dieName, ...lies } = dieShowing(kind, faces.indexOf(face) + 1, isAside);
      // A name such as "hand" says where a die lies, and nothing about the die.
      return lies.colour || typeof kind === "number" ? { ...lies, ...(dieName && { name: dieName }) } : lies;
    });
  }

  return {
    ...shared,
    kind: "dice",
    amounts: [],
    faces,
    isAside,
    die,
    lying,
    facesOn: (thrown) => (settings.faces ? inOrder(thrown.map((side) => itemAt(faces, side - 1))) : thrown),
    start: () => [],
    copy: (value) => value.slice(),
    settle: (value, before) => (sameList(value, before) ? before : inOrder(value).slice()),
    flawIn: (value) => flawInList(value, faces, true),
    key: (value) => value,
    draw: (value, { name }) => ({
      kind: "pieces",
      pieces: lying(name, value).map((piece) => ({ ...piece, kept: false })),
    }),
  };
}
