import type { Fingerprint } from "./fingerprint.js";

type Print = Pick<Fingerprint, "low" | "high">;

export const ABSENT = -1;

/** Lists grow fourfold. What is not yet used costs no memory, and less is left behind than by doubling. */
export const GROWTH = 4;

type Numbers = Uint8Array | Int32Array | Float64Array;

export function grown<List extends Numbers>(larger: List, items: List): List {
  larger.set(items);
  return larger;
}

/** Numbers positions from 0, by their fingerprints, in an open-addressing table. */
export class PositionIndex {
  size: number;
  /** Two words for each position. */
  prints: Int32Array;
  /** A position's number plus 1, or 0 where there is none. */
  #slots: Int32Array;

  constructor(prints: Int32Array = new Int32Array(0)) {
    this.size = prints.length / 2;
    this.prints = prints;
    this.#slots = this.#slotsFor(this.size);
  }

  printAt(position: number): Print {
    return { low: this.prints[2 * position] ?? 0, high: this.prints[2 * position + 1] ?? 0 };
  }

  find({ low, high }: Print): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let at = high & mask; ; at = (at + 1) & mask) {
      const position = (slots[at] ?? 0) - 1;
      if (
        position === ABSENT ||
        (this.prints[2 * position] === low && this.prints[2 * position + 1] === high)
      )
        return position;
    }
  }

  add({ low, high }: Print): number {
    const position = this.size;
    if (2 * position === this.prints.length)
      this.prints = grown(new Int32Array(Math.max(512, GROWTH * 2 * position)), this.prints);
    if (2 * position >= this.#slots.length) this.#slots = this.#slotsFor(position + 1);
    this.prints[2 * position] = low;
    this.prints[2 * position + 1] = high;
    this.#place(this.#slots, this.size++);
    return position;
  }

  #slotsFor(positions: number): Int32Array {
    const slots = new Int32Array(2 ** Math.ceil(Math.log2(Math.max(512, 2 * positions))));
    for (let position = 0; position < this.size; position++) this.#place(slots, position);
    return slots;
  }

  #place(slots: Int32Array, position: number): void {
    const mask = slots.length - 1;
    let at = (this.prints[2 * position + 1] ?? 0) & mask;
    while (slots[at] !== 0) at = (at + 1) & mask;
    slots[at] = position + 1;
  }
}
