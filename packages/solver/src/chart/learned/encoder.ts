// Turns a position into the readings of a network's thermometers, as its shape says.
import { isRecord, range } from "@dicelog/engine/basics";
import type { Network } from "./network.js";
import { isEmpty, type Label, listIn, type Shape } from "./shape.js";

/** The most readings that one position can have. Any more are dropped. */
export const MOST_READINGS = 1024;

/** A shape, with rows of the network given to its thermometers. A reading at a lowest mark is left out, since it adds nothing. */
class Part {
  marks: Float64Array | undefined;
  lowest = 0;
  bits: readonly number[] = [];
  /** The row of each label's flag. */
  labels: Map<unknown, number> | undefined;
  fields: readonly (readonly [string, Part])[] = [];
  items: readonly (Part | undefined)[] = [];
  isBySeat = false;
  /** The lowest and highest rows of each member's count. */
  members: Map<unknown, { readonly lowest: number; readonly most: number; count: number }> | undefined;
  length: Part | undefined;
  last: Part | undefined;
}

export class Encoder {
  /** Where the next reading goes among the network's inputs. */
  end = 0;
  #limit = 0;
  #seat = 0;
  readonly #inputs: Float32Array;

  constructor(
    readonly network: Network,
    readonly seats: number,
  ) {
    this.#inputs = network.inputs;
  }

  /** Gives nothing for a shape that is empty, or that the network has no room for. */
  partFor(shape: Shape | undefined): Part | undefined {
    const { network } = this;
    if (!shape || isEmpty(shape)) return undefined;
    const { marks, bits = 0, labels, fields = [], items = [], eachSeat, members } = shape;
    const counts = members?.reduce((rows, [, most]) => rows + most + 1, 0) ?? 0;
    if (network.rows + (marks?.length ?? 0) + 2 * (bits + (labels?.length ?? 0)) + counts > network.mostRows)
      return undefined;
    const flag = (): number => network.addThermometer(2) + 1;
    const counter = ([label, most]: readonly [Label, number]) =>
      [label, { lowest: network.addThermometer(most + 1), most, count: 0 }] as const;
    const part = new Part();
    part.marks = marks && Float64Array.from(marks);
    part.lowest = marks ? network.addThermometer(marks.length) : 0;
    part.bits = range(bits).map(flag);
    part.labels = labels && new Map(labels.map((label) => [label, flag()]));
    part.members = members && new Map(members.map(counter));
    part.fields = fields.flatMap(([name, field]) =>
      [this.partFor(field) ?? []].flat().map((one) => [name, one] as const),
    );
    part.isBySeat = eachSeat !== undefined;
    part.items = (eachSeat ? range(this.seats).map(() => eachSeat) : items).map((item) => this.partFor(item));
    part.length = this.partFor(shape.length);
    part.last = this.partFor(shape.last);
    return part;
  }

  /** Begins a position, as this seat sees it. */
  begin(first: number, seat: number): void {
    this.end = first;
    this.#limit = first + MOST_READINGS;
    this.#seat = seat;
  }

  read(part: Part | undefined, value: unknown): void {
    if (part === undefined) return;
    if (typeof value === "number") this.#readNumber(part, value);
    else if (Array.isArray(value)) this.#readList(part, value);
    else if (typeof value !== "object" || value === null) this.#put(part.labels?.get(value ?? null) ?? 0);
    else if (part.fields.length === 0) this.#readList(part, listIn(value) ?? []);
    else if (isRecord(value)) for (const [name, field] of part.fields) this.read(field, value[name]);
  }

  #put(reading: number): void {
    if (reading > 0 && this.end < this.#limit) this.#inputs[this.end++] = reading;
  }

  #readNumber({ marks, lowest, bits }: Part, value: number): void {
    if (marks === undefined) {
      for (let bit = 0; bit < bits.length; bit++) if ((value >>> bit) & 1) this.#put(bits[bit] ?? 0);
      return;
    }
    if (!(value > (marks[0] ?? 0))) return;
    let above = 1;
    while (above < marks.length - 1 && (marks[above] ?? 0) < value) above++;
    const [low, high] = [marks[above - 1] ?? 0, marks[above] ?? 0];
    this.#put(lowest + above - (value < high ? (high - value) / (high - low) : 0));
  }

  #readList({ items, isBySeat, members, length, last }: Part, list: readonly unknown[]): void {
    const from = isBySeat ? this.#seat : 0;
    for (let place = 0; place < items.length; place++)
      this.read(items[place], list[from + place < items.length ? from + place : from + place - items.length]);
    this.read(length, list.length);
    if (list.length === 0) return;
    this.read(last, list[list.length - 1]);
    if (members === undefined) return;
    for (const item of list) {
      const member = members.get(item);
      if (member !== undefined && member.count < member.most) member.count++;
    }
    for (const item of list) {
      const member = members.get(item);
      if (member === undefined || member.count === 0) continue;
      this.#put(member.lowest + member.count);
      member.count = 0;
    }
  }
}
