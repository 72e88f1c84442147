// The ways that some dice can fall, each with its chance.
import { allThrows } from "@dicelog/engine";
import { getOrCreate, itemAt, range } from "@dicelog/engine/basics";
import { type Below, type DiceWanted, kindsIn, sidesOf, type Throw } from "@dicelog/engine/game";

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

export class Throws {
  readonly sides: readonly number[];
  /** How many ordered throws there are. */
  readonly orders: number;
  /** For each die, the places of those before it that are of its kind. */
  readonly #earlier: readonly (readonly number[])[];
  #ordered: readonly Fall[] | undefined;
  #shortcut: readonly Fall[] | undefined;

  constructor(wanted: DiceWanted) {
    const kinds = kindsIn(wanted).map((kind) => (typeof kind === "number" ? kind : kind.name));
    const sides = kindsIn(wanted).map(sidesOf);
    this.sides = sides;
    this.#earlier = kinds.map((kind, place) =>
      range(place).filter((other) => kinds[other] === kind && sides[other] === sides[place]),
    );
    this.orders = sides.reduce((count, more) => count * more, 1);
  }

  /** Every order of every set of faces. */
  get ordered(): Iterable<Fall> {
    if (this.orders > MOST_LISTED) return this.#eachOrder();
    this.#ordered ??= [...this.#eachOrder()];
    return this.#ordered;
  }

  /** One order for each set of faces, or a sample if even the sets are too many. Unless that is every order, it gives estimates. */
  get shortcut(): readonly Fall[] {
    this.#shortcut ??= this.orders <= ALWAYS_IN_FULL ? [...this.ordered] : this.#fewer();
    return this.#shortcut;
  }

  any(below: Below): Throw {
    return throwOf(this.sides.map((sides) => 1 + below(sides)));
  }

  *#eachOrder(): Generator<Fall> {
    for (const faces of allThrows(this.sides)) yield { event: throwOf(faces), chance: 1 / this.orders };
  }

  #fewer(): readonly Fall[] {
    const below = fixedChance();
    const sets = this.#earlier.reduce(
      (count, { length }, place) => (count * (itemAt(this.sides, place) + length)) / (length + 1),
      1,
    );
    if (sets > MOST_LISTED)
      return range(SAMPLE_SIZE).map(() => ({ event: this.any(below), chance: 1 / SAMPLE_SIZE }));
    return this.#earlier
      .reduce(
        (falls: readonly Fall[], like, place) =>
          falls.flatMap((fall) => this.#withOneMore(fall, like, itemAt(this.sides, place))),
        [{ event: throwOf([]), chance: 1 }],
      )
      .map(({ event, chance }) => ({ event: this.#shuffled(event, below), chance }));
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

  #withOneMore({ event: { faces }, chance }: Fall, like: readonly number[], sides: number): readonly Fall[] {
    const least = faces[like.at(-1) ?? -1] ?? 1;
    return range(sides + 1)
      .slice(least)
      .map((face) => {
        const alike = 1 + like.filter((other) => faces[other] === face).length;
        return { event: throwOf(faces.concat(face)), chance: (chance * (like.length + 1)) / alike / sides };
      });
  }
}

const known = new Map<number | string, Throws>();
/** A bound on memory, for games whose dice keep changing, as a bag's do. */
const MOST_KNOWN = 2000;

/** `check` is called before a list of dice is first used. */
export function throwsOf(wanted: DiceWanted, check: () => void): Throws {
  const key =
    typeof wanted === "number"
      ? wanted
      : wanted
          .map((kind) => (typeof kind === "number" ? kind : `${kind.faces.length} ${kind.name}`))
          .join("\n");
  if (known.size > MOST_KNOWN) known.clear();
  return getOrCreate(known, key, () => {
    check();
    return new Throws(wanted);
  });
}
