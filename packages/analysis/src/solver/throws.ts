// The ways that some dice can fall, each with its chance.
import { allThrows } from "@dicelog/engine";
import { itemAt, range, remembered } from "@dicelog/engine/basics";
import { type Below, type DiceWanted, kindsIn, sidesOf, type Throw } from "@dicelog/engine/game";

/** The most ways for one throw that are gone through. */
export const MOST_THROWS = 50_000;
const SAMPLED_THROWS = 2000;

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
  /** How many ordered throws there are, and how many sets of faces. */
  readonly orders: number;
  readonly sets: number;
  /** For each die, the places of those before it that are of its kind. */
  readonly #earlier: readonly (readonly number[])[];
  readonly #lists = new Map<string, readonly Fall[]>();

  constructor(wanted: DiceWanted) {
    const kinds = kindsIn(wanted).map((kind) => (typeof kind === "number" ? kind : kind.name));
    const sides = kindsIn(wanted).map(sidesOf);
    this.sides = sides;
    this.#earlier = kinds.map((kind, place) =>
      range(place).filter((other) => kinds[other] === kind && sides[other] === sides[place]),
    );
    this.orders = sides.reduce((count, more) => count * more, 1);
    this.sets = Math.round(
      this.#earlier.reduce(
        (count, { length }, place) => (count * (itemAt(sides, place) + length)) / (length + 1),
        1,
      ),
    );
  }

  get ordered(): readonly Fall[] {
    return remembered(this.#lists, "ordered", () =>
      Array.from(allThrows(this.sides), (faces) => ({ event: throwOf(faces), chance: 1 / this.orders })),
    );
  }

  /** One throw for each set of faces, in which like dice ascend. */
  get unordered(): readonly Fall[] {
    return remembered(this.#lists, "unordered", () =>
      this.#earlier.reduce(
        (falls: readonly Fall[], like, place) =>
          falls.flatMap((fall) => this.#withOneMore(fall, like, itemAt(this.sides, place))),
        [{ event: throwOf([]), chance: 1 }],
      ),
    );
  }

  get sampled(): readonly Fall[] {
    const below = fixedChance();
    return remembered(this.#lists, "sampled", () =>
      range(SAMPLED_THROWS).map(() => ({ event: this.any(below), chance: 1 / SAMPLED_THROWS })),
    );
  }

  any(below: Below): Throw {
    return throwOf(this.sides.map((sides) => 1 + below(sides)));
  }

  /** The same faces, with like dice ascending, or with a sign of -1, descending. */
  sorted({ faces }: Throw, sign = 1): Throw {
    const sorted = faces.slice();
    for (const [place, like] of this.#earlier.entries()) {
      for (const other of like) {
        const [first, second] = [itemAt(sorted, other), itemAt(sorted, place)];
        if (sign * first <= sign * second) continue;
        sorted[other] = second;
        sorted[place] = first;
      }
    }
    return throwOf(sorted);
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
const MOST_KNOWN = 2000;

export function throwsOf(wanted: DiceWanted): Throws {
  const key =
    typeof wanted === "number"
      ? wanted
      : wanted
          .map((kind) => (typeof kind === "number" ? kind : `${kind.faces.length}${kind.name}`))
          .join("\n");
  if (known.size > MOST_KNOWN) known.clear();
  return remembered(known, key, () => new Throws(wanted));
}
