// Finds what varies in a game's positions, from samples of them. That decides the network's inputs.
import {
  ascending,
  contentsOf,
  distinct,
  isCollection,
  isRecord,
  itemAt,
  range,
  sameValue,
} from "@dicelog/engine/basics";

export type Label = string | number | boolean | null;

/** How to read one part of a position. A part that is of several types has a member for each. */
export interface Shape {
  /** A number's thermometer has a mark at each of these, ascending. */
  readonly marks?: readonly number[];
  /** A number that is a set, with a bit for each member. */
  readonly bits?: number;
  /** Text, `true`, `false` and `null` have a flag each. */
  readonly labels?: readonly Label[];
  readonly fields?: readonly (readonly [name: string, shape: Shape])[];
  /** A list's first items, by place. */
  readonly items?: readonly Shape[];
  /** Each item of a list that has one for each seat. It is read from the mover's on. */
  readonly eachSeat?: Shape;
  /** What a list is counted for, each with the most that it has held. */
  readonly members?: readonly (readonly [label: Label, most: number])[];
  readonly length?: Shape;
  readonly last?: Shape;
  /** Set where something varies in too many ways to be read. */
  readonly isOpaque?: true;
}

/** One part of the opening position, and the same part with some other number of seats, if the game allows one. */
export interface Openings {
  readonly own: unknown;
  readonly other: unknown;
}

const MOST = { marks: 32, labels: 64, fields: 200, items: 200, raggedItems: 8, depth: 12, bits: 30 };
/** A larger number that is no set is likely to be several packed into one. */
const LARGEST_PLAIN = 1e7;

export function listIn(value: unknown): readonly unknown[] | undefined {
  if (Array.isArray(value)) return value;
  return isCollection(value) ? contentsOf(value) : undefined;
}

function isLabel(value: unknown): value is Label {
  return value === null || ["string", "boolean"].includes(typeof value) || Number.isFinite(value);
}

/** Half of the marks go where the samples are thickest, and half are spread among all the values that were seen. */
export function marksFor(numbers: readonly number[]): readonly number[] {
  const all = Float64Array.from(numbers).sort();
  const different = distinct(all);
  if (different.length <= MOST.marks) return different;
  const each = MOST.marks / 2;
  const spread = (values: ArrayLike<number>): number[] =>
    range(each + 1).map((mark) => itemAt(values, Math.round((mark * (values.length - 1)) / each)));
  return ascending(distinct([...spread(all), ...spread(different)]));
}

/** From one sample to the next, a set gains members or loses them, and a count does not keep to that. */
function isSet(numbers: readonly number[]): boolean {
  if (!numbers.every((number) => Number.isInteger(number) && number >= 0 && number < 2 ** MOST.bits))
    return false;
  let [changes, nested] = [0, 0];
  for (const [place, now] of numbers.entries()) {
    const before = numbers[place - 1] ?? 0;
    if (before === now || before === 0 || now === 0) continue;
    changes++;
    if ((before & now) === before || (before & now) === now) nested++;
  }
  return distinct(numbers).length > 16 && changes > 20 && nested > 0.9 * changes;
}

function numberShape(numbers: readonly number[]): Shape {
  const marks = marksFor(numbers);
  const largest = marks.at(-1) ?? 0;
  if (marks.length < 2) return {};
  if (isSet(numbers)) return { bits: 32 - Math.clz32(largest) };
  return { marks, ...(largest > LARGEST_PLAIN && { isOpaque: true }) };
}

function labelShape(labels: readonly Label[]): Shape {
  if (labels.length > MOST.labels) return { isOpaque: true };
  return labels.length > 0 ? { labels } : {};
}

function membersIn(lists: readonly (readonly unknown[])[]): Shape {
  const most = new Map<Label, number>();
  for (const list of distinct(lists))
    for (const item of distinct(list)) {
      if (!isLabel(item) || most.size > MOST.labels) return {};
      const count = Math.min(MOST.marks, list.filter((other) => other === item).length);
      most.set(item, Math.max(most.get(item) ?? 0, count));
    }
  return { members: [...most] };
}

export function isEmpty(shape: Shape): boolean {
  return Object.keys(shape).length === 0;
}

class ShapeFinder {
  constructor(readonly seats: number) {}

  /** The samples are in the order of play. */
  of(samples: readonly unknown[], openings: Openings, depth: number): Shape {
    if (depth > MOST.depth || samples.every((sample) => sample === samples[0])) return {};
    const numbers = samples.filter((sample): sample is number => Number.isFinite(sample));
    const lists = samples.map(listIn).filter((list) => list !== undefined);
    const records = samples.filter(isRecord).filter((record) => !isCollection(record));
    return {
      ...numberShape(numbers),
      ...labelShape(distinct(samples.filter(isLabel).filter((label) => typeof label !== "number"))),
      ...(lists.length > 0 && this.#ofLists(lists, openings, depth + 1)),
      ...(records.length > 0 && this.#ofRecords(records, openings, depth + 1)),
    };
  }

  #ofRecords(
    records: readonly Readonly<Record<string, unknown>>[],
    openings: Openings,
    depth: number,
  ): Shape {
    const names = distinct(distinct(records).flatMap(Object.keys));
    const fields = names.slice(0, MOST.fields).map((name): [string, Shape] => {
      const parts = records.map((record) => record[name] ?? null);
      return [name, this.of(parts, partOf(openings, name), depth)];
    });
    const varying = fields.filter(([, shape]) => !isEmpty(shape));
    return varying.length > 0 ? { fields: varying } : {};
  }

  #ofLists(lists: readonly (readonly unknown[])[], openings: Openings, depth: number): Shape {
    const lengths = lists.map(({ length }) => length);
    const [shortest = 0, ...longer] = ascending(distinct(lengths));
    const at = (place: number): unknown[] => lists.map((list) => list[place] ?? null);
    const byPlace = (places: number): Shape => {
      const items = range(places).map((place) => this.of(at(place), partOf(openings, place), depth));
      return items.every(isEmpty) ? {} : { items };
    };
    if (longer.length > 0) {
      const members = membersIn(lists);
      const last = this.of(
        lists.map((list) => list.at(-1)),
        partOf(openings, 0),
        depth,
      );
      const items = isEmpty(members) && byPlace(Math.min(MOST.raggedItems, longer.at(-1) ?? 0));
      return { ...members, ...items, length: numberShape(lengths), last };
    }
    if (this.#isBySeat(shortest, openings)) {
      const eachSeat = this.of(range(shortest).flatMap(at), partOf(openings, 0), depth);
      return isEmpty(eachSeat) ? {} : { eachSeat };
    }
    const shape = byPlace(Math.min(MOST.items, shortest));
    // Items that take the same few values, as dice do, may matter only by how many there are of each.
    const [first, ...others] = shape.items ?? [];
    const areAlike = others.length > 1 && others.every((other) => sameValue(other, first));
    return { ...shape, ...(areAlike && membersIn(lists)) };
  }

  /** Where the seats are fixed, a list is taken to be by seat if everyone starts alike. */
  #isBySeat(length: number, { own, other }: Openings): boolean {
    if (length !== this.seats || length === 1 || !Array.isArray(own)) return false;
    return Array.isArray(other) ? other.length !== length : own.every((item) => sameValue(item, own[0]));
  }
}

function partOf({ own, other }: Openings, name: string | number): Openings {
  return { own: Reflect.get(Object(own), name), other: Reflect.get(Object(other), name) };
}

export function shapeOf(samples: readonly unknown[], seats: number, openings: Openings): Shape {
  return new ShapeFinder(seats).of(samples, openings, 0);
}

export function hasOpaquePart({ isOpaque, fields = [], items = [], eachSeat, last }: Shape): boolean {
  const parts = [...fields.map(([, shape]) => shape), ...items, eachSeat ?? [], last ?? []].flat();
  return isOpaque === true || parts.some(hasOpaquePart);
}
