import { getOrCreate, itemAt } from "@dicelog/engine/basics";
import type { LogEvent } from "@dicelog/engine/game";
import { fieldText } from "./values.js";

type Fields = readonly (readonly [field: string, value: string])[];

/** How far ahead to look for a near miss. It bounds the cost of each failure. */
const NEAR_MISS_REACH = 100;

function firstFrom(seqs: readonly number[], least: number): number {
  let low = 0;
  for (let high = seqs.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (itemAt(seqs, middle) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

function missesOf(event: LogEvent, fields: Fields): number {
  return fields.filter(([field, value]) => fieldText(event[field]) !== value).length;
}

/** Finds events by an index, so that a search that fails does not read the whole game. */
export class EventSearch {
  readonly #seqs = new Map<string, number[]>();

  constructor(readonly events: readonly LogEvent[]) {
    for (const { seq, type, ...fields } of events) {
      const keys = Object.entries(fields).map(([field, value]) => `${type} ${field}=${fieldText(value)}`);
      for (const key of [type, ...keys]) getOrCreate(this.#seqs, key, () => []).push(seq);
    }
  }

  /** The first such event from this seq on. */
  find(type: string, fields: Fields, from: number): LogEvent | undefined {
    const seqs = fields
      .map(([field, value]) =>
        field === "seq" ? [Number(value)] : (this.#seqs.get(`${type} ${field}=${value}`) ?? []),
      )
      .reduce((fewest, some) => (some.length < fewest.length ? some : fewest), this.#seqs.get(type) ?? []);
    for (let at = firstFrom(seqs, from); at < seqs.length; at++) {
      const event = this.events[itemAt(seqs, at)];
      if (event?.type === type && missesOf(event, fields) === 0) return event;
    }
    return undefined;
  }

  nearest(type: string, fields: Fields, from: number): LogEvent | undefined {
    const seqs = this.#seqs.get(type) ?? [];
    const first = firstFrom(seqs, from);
    const events = seqs.slice(first, first + NEAR_MISS_REACH).map((seq) => itemAt(this.events, seq));
    const misses = events.map((event) => missesOf(event, fields));
    return events[misses.indexOf(Math.min(...misses))];
  }
}
