// The ways that some dice can fall, each with its chance.
import { allThrows } from "@dicelog/engine";
import { getOrCreate, itemAt, range } from "@dicelog/engine/basics";
import {
  type Below,
  type DiceWanted,
  type DieKind,
  kindsIn,
  sidesOf,
  type Throw,
} from "@dicelog/engine/game";

/** Three six-sided dice. No shortcut would save much on so few ways. */
const ALWAYS_IN_FULL = 216;
/** The longest list of throws that is kept in memory. Six six-sided dice fit. */
export const MOST_LISTED = 50_000;
/** One throw's orders are gone through without a pause. Eight six-sided dice fit, and take a second or two. */
export const MOST_ORDERS = 2_000_000;
const SAMPLE_SIZE = 2000;

export interface Fall {
  readonly event: Throw;
  readonly chance: number;
}

/** A fixed stream of numbers, so that the solver's trials are the same in every run. */
export function fixedChance(): Below {
  let state = 1;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor(((Math.imul(state ^ (state >>> 16), 0x45d9f3b) >>> 0) / 2 ** 32) * bound);
  };
}

function throwOf(faces: readonly number[]): Throw {
  return { type: "dice", faces };
}

export function anyThrow(wanted: DiceWanted, below: Below): Throw {
  return throwOf(kindsIn(wanted).map((kind) => 1 + below(sidesOf(kind))));
}

/** For each side of a die, how many sides it stands for. Where only labels matter, the first with a label stands for them all. */
function weightsOf(kind: DieKind, byLabel: boolean): readonly number[] {
  if (typeof kind === "number" || !byLabel) return range(sidesOf(kind)).fill(1);
  const { faces } = kind;
  return faces.map((label, side) =>
    faces.indexOf(label) < side ? 0 : faces.filter((other) => other === label).length,
  );
}

export class Throws {
  readonly sides: readonly number[];
  /** How many ordered throws there are, all equally likely. */
  readonly orders: number;
  /** How many falls `all` has. */
  readonly size: number;
  /** For each die, the places of those before it that are of its kind. */
  readonly #earlier: readonly (readonly number[])[];
  readonly #weights: readonly (readonly number[])[];
  /** How many different sets of faces there are. */
  readonly #sets: number;
  #all: readonly Fall[] | undefined;
  #shortcut: readonly Fall[] | undefined;

  /** The rules see `unordered` dice only as sorted labels, so one order of each set of labels stands for every throw. */
  constructor(wanted: DiceWanted, unordered: boolean) {
    const kinds = kindsIn(wanted).map((kind) => (typeof kind === "number" ? kind : kind.name));
    const sides = kindsIn(wanted).map(sidesOf);
    this.sides = sides;
    this.#earlier = kinds.map((kind, place) =>
      range(place).filter((other) => kinds[other] === kind && sides[other] === sides[place]),
    );
    this.#weights = kindsIn(wanted).map((kind) => weightsOf(kind, unordered));
    this.orders = sides.reduce((count, more) => count * more, 1);
    this.#sets = this.#earlier.reduce(
      (count, { length }, place) =>
        (count * (itemAt(this.#weights, place).filter(Boolean).length + length)) / (length + 1),
      1,
    );
    if (unordered && this.#sets <= MOST_LISTED) {
      this.#all = this.#eachSet();
      this.#shortcut = this.#all;
    }
    this.size = this.#all?.length ?? this.orders;
  }

  /** Every throw that the rules can tell from another. For a chart by hand, that is every order of every set of faces. */
  get all(): Iterable<Fall> {
    if (this.size > MOST_LISTED) return this.#eachOrder();
    this.#all ??= [...this.#eachOrder()];
    return this.#all;
  }

  /** One order for each set of faces, or a sample if even the sets are too many. Unless that is `all`, it gives estimates. */
  get shortcut(): readonly Fall[] {
    this.#shortcut ??= this.orders <= ALWAYS_IN_FULL ? [...this.all] : this.#fewer();
    return this.#shortcut;
  }

  *#eachOrder(): Generator<Fall> {
    for (const faces of allThrows(this.sides)) yield { event: throwOf(faces), chance: 1 / this.orders };
  }

  #fewer(): readonly Fall[] {
    const below = fixedChance();
    if (this.#sets > MOST_LISTED)
      return range(SAMPLE_SIZE).map(() => ({ event: anyThrow(this.sides, below), chance: 1 / SAMPLE_SIZE }));
    return this.#eachSet().map(({ event, chance }) => ({ event: this.#shuffled(event, below), chance }));
  }

  #eachSet(): readonly Fall[] {
    return this.#earlier.reduce(
      (falls: readonly Fall[], like, place) =>
        falls.flatMap((fall) => this.#withOneMore(fall, like, itemAt(this.#weights, place))),
      [{ event: throwOf([]), chance: 1 }],
    );
  }

  /** Sorted faces would make the first die always the lowest, which skews a game that tells its dice apart. */
  #shuffled(event: Throw, below: Below): Throw {
    const faces = event.faces.slice();
    for (const [place, like] of this.#earlier.entries()) {
      const other = like[below(like.length + 1)] ?? place;
      [faces[place], faces[other]] = [itemAt(faces, other), itemAt(faces, place)];
    }
    return throwOf(faces);
  }

  #withOneMore(
    { event: { faces }, chance }: Fall,
    like: readonly number[],
    weights: readonly number[],
  ): readonly Fall[] {
    const least = faces[like.at(-1) ?? -1] ?? 1;
    return weights.flatMap((weight, below) => {
      const face = below + 1;
      if (face < least || weight === 0) return [];
      const alike = 1 + like.filter((other) => faces[other] === face).length;
      return {
        event: throwOf(faces.concat(face)),
        chance: (chance * (like.length + 1) * weight) / alike / weights.length,
      };
    });
  }
}

const known = new Map<number | string, Throws>();
/** A bound on memory, for games whose dice keep changing, as a bag's do. */
const MOST_KNOWN = 2000;

/** `check` is called before a list of dice is first used. */
export function throwsOf(wanted: DiceWanted, unordered: boolean, check: () => void): Throws {
  const nameOf = (kind: DieKind): string | number =>
    typeof kind === "number" ? kind : `${unordered ? kind.faces : kind.faces.length} ${kind.name}`;
  const key =
    typeof wanted === "number"
      ? wanted * (unordered ? -1 : 1)
      : `${unordered}\n${wanted.map(nameOf).join("\n")}`;
  if (known.size > MOST_KNOWN) known.clear();
  return getOrCreate(known, key, () => {
    check();
    return new Throws(wanted, unordered);
  });
}
