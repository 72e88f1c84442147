import { FACES } from "@dicelog/engine";
import { FIRST_HAND, KEEPS, keepIndex } from "./keeps.js";

/** For each keep short of a hand, the six keeps that one more die makes. */
export const LARGER: Int32Array = Int32Array.from(
  KEEPS.slice(0, FIRST_HAND).flatMap((faces) => FACES.map((face) => keepIndex([...faces, face]))),
);

const smaller = KEEPS.map((faces) => [
  ...new Set(faces.map((_, place) => keepIndex(faces.toSpliced(place, 1)))),
]);

/** For each keep, the keeps with one die fewer. They run from `SMALLER_START[keep]` to the next start. */
export const SMALLER: Int32Array = Int32Array.from(smaller.flat());
export const SMALLER_START: Int32Array = new Int32Array(KEEPS.length + 1);
for (const [keep, { length }] of smaller.entries())
  SMALLER_START[keep + 1] = (SMALLER_START[keep] ?? 0) + length;

/** Throwing several dice is throwing one and then the rest, so each keep averages six larger ones. */
function averageOverThrows(values: Float64Array): void {
  for (let keep = FIRST_HAND - 1; keep >= 0; keep--) {
    let total = 0;
    for (let at = 6 * keep; at < 6 * keep + 6; at++) total += values[LARGER[at] ?? 0] ?? 0;
    values[keep] = total / 6;
  }
}

function bestOverKeeps(values: Float64Array): void {
  for (let keep = 1, at = 0; keep < KEEPS.length; keep++) {
    let best = values[keep] ?? 0;
    for (const end = SMALLER_START[keep + 1] ?? 0; at < end; at++)
      best = Math.max(best, values[SMALLER[at] ?? 0] ?? 0);
    values[keep] = best;
  }
}

/** The expected worth of every keep in one turn, given what each final hand is worth. */
export class TurnPlan {
  /** By the rolls left before the throw, less one. */
  readonly #levels: Float64Array[] = [];
  #ready = 0;

  /** The caller writes each final hand's worth at its `keepIndex`. */
  restart(): Float64Array {
    this.#ready = 0;
    return this.#storage(0);
  }

  worthOfKeeping(faces: readonly number[], rollsLeft: number): number {
    for (; this.#ready < rollsLeft; this.#ready++) {
      const values = this.#storage(this.#ready);
      if (this.#ready > 0) {
        values.set(this.#storage(this.#ready - 1));
        bestOverKeeps(values);
      }
      averageOverThrows(values);
    }
    return this.#storage(rollsLeft - 1)[keepIndex(faces)] ?? 0;
  }

  #storage(level: number): Float64Array {
    this.#levels[level] ??= new Float64Array(KEEPS.length);
    return this.#levels[level];
  }
}
