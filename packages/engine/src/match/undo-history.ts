import { advance, type Chart } from "../chart/chart.js";
import type { ChartState } from "../game/chart-state.js";
import { type Input, sharedInput } from "../game/input.js";
import type { Step } from "../game/step.js";
import { itemAt } from "../result/lists.js";

const PAGE_SIZE = 64;

/** Stands for the last seq of an input that has no event. */
const UNLOGGED = -1;

/** A run of inputs, with the state before the first. Only the newest page is ever added to. */
interface Page {
  readonly earlier: Page | undefined;
  readonly before: ChartState;
  readonly inputs: Input[];
  readonly lastSeqs: number[];
  readonly typed: boolean[];
}

interface Place {
  readonly page: Page;
  readonly index: number;
}

function through({ page, index }: Place): Page {
  const kept = <T>(list: readonly T[]): T[] => list.slice(0, index + 1);
  return { ...page, inputs: kept(page.inputs), lastSeqs: kept(page.lastSeqs), typed: kept(page.typed) };
}

function lastSeqAt({ page, index }: Place): number {
  return itemAt(page.lastSeqs, index);
}

/** The latest input that fits, from this one back. */
function latest(from: Place, fits: (place: Place) => boolean): Place | undefined {
  let { page, index }: { page: Page | undefined; index: number } = from;
  for (; page; page = page.earlier, index = PAGE_SIZE - 1) {
    for (; index >= 0; index--) if (fits({ page, index })) return { page, index };
  }
  return undefined;
}

function isLogged(place: Place): boolean {
  return lastSeqAt(place) !== UNLOGGED;
}

/**
 * The inputs that still stand in a game with real dice. Keeping every state of a long game would
 * not fit in a small heap, so most are worked out again from the start of their page.
 */
export class UndoHistory {
  #page: Page;
  readonly #chart: Chart;

  constructor(chart: Chart, before: ChartState) {
    this.#chart = chart;
    this.#page = { earlier: undefined, before, inputs: [], lastSeqs: [], typed: [] };
  }

  fork(): UndoHistory {
    const copy = new UndoHistory(this.#chart, this.#page.before);
    copy.#page = through(this.#end);
    return copy;
  }

  record({ input, before, seq, emitted }: Step, isTyped: boolean): void {
    if (this.#page.inputs.length === PAGE_SIZE)
      this.#page = { earlier: this.#page, before, inputs: [], lastSeqs: [], typed: [] };
    this.#page.inputs.push(sharedInput(input));
    this.#page.lastSeqs.push(emitted.length > 0 ? seq + emitted.length - 1 : UNLOGGED);
    this.#page.typed.push(isTyped);
  }

  /** The input that takes back the last typed entry, and whatever bots did after it. */
  takeBack(): Input | undefined {
    const entry = latest(this.#end, ({ page, index }) => page.typed[index] === true);
    if (!entry) return undefined;
    if (!isLogged(entry)) return { kind: "retract" };
    const earlier = latest({ page: entry.page, index: entry.index - 1 }, isLogged);
    return earlier && { kind: "undo", to: lastSeqAt(earlier) };
  }

  /** Whether event `seq` still stands, and input was awaited after it. */
  canRewind(seq: number, hasEnded: boolean): boolean {
    return this.#placeOf(seq) !== undefined && !(hasEnded && seq === lastSeqAt(this.#end));
  }

  /** Goes back to just after event `seq`, or with none to just after the last event. */
  rewind(seq: number | undefined): ChartState {
    this.#page = through((seq === undefined ? latest(this.#end, isLogged) : this.#placeOf(seq)) ?? this.#end);
    return this.#page.inputs.reduce(
      (state, input) => advance(this.#chart, state, input, []) ?? state,
      this.#page.before,
    );
  }

  get #end(): Place {
    return { page: this.#page, index: this.#page.inputs.length - 1 };
  }

  #placeOf(seq: number): Place | undefined {
    const place = latest(this.#end, (candidate) => isLogged(candidate) && lastSeqAt(candidate) <= seq);
    return place && lastSeqAt(place) === seq ? place : undefined;
  }
}
