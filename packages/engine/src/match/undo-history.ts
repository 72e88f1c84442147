import type { ChartState } from "../game/chart-state.js";
import type { Input } from "../game/input.js";
import { InputList } from "../game/input.js";
import { itemAt } from "../result/lists.js";

const CHECKPOINT_EVERY = 32;

/**
 * The inputs that still stand in a game with real dice, for undo. RecordingSink every state of a
 * long game would not fit in a small heap, so most are worked out again from a checkpoint.
 */
export class UndoHistory {
  readonly #inputs = new InputList();
  /** For each input, the seq of its last event, or -1 if it had none. */
  readonly #lastSeqs: number[] = [];
  /** For each input, whether a person typed it. */
  readonly #typed: boolean[] = [];
  readonly #checkpoints: ChartState[] = [];
  readonly #advance: (state: ChartState, input: Input) => ChartState;

  constructor(advance: (state: ChartState, input: Input) => ChartState) {
    this.#advance = advance;
  }

  record(input: Input, typed: boolean, lastSeq: number, after: ChartState): void {
    if (this.#lastSeqs.length % CHECKPOINT_EVERY === 0) this.#checkpoints.push(after);
    this.#inputs.push(input);
    this.#lastSeqs.push(lastSeq);
    this.#typed.push(typed);
  }

  /** The input that takes back the last typed entry, and whatever bots did after it. */
  takeBack(): Input | undefined {
    const entry = this.#typed.lastIndexOf(true);
    if (entry < 0) return undefined;
    if (this.#lastSeqs[entry] === -1) return { kind: "retract" };
    return { kind: "undo", to: itemAt(this.#lastSeqs, this.#lastRecordedBefore(entry)) };
  }

  retract(): ChartState {
    return this.#keepThrough(this.#lastRecordedBefore(this.#lastSeqs.length));
  }

  canRewind(seq: number, ended: boolean): boolean {
    const index = this.#lastSeqs.lastIndexOf(seq);
    return index >= 0 && !(ended && index === this.#lastSeqs.length - 1);
  }

  /** Goes back to just after event `seq`, if it still stands and input was awaited there. */
  rewind(seq: number, ended: boolean): ChartState | undefined {
    return this.canRewind(seq, ended) ? this.#keepThrough(this.#lastSeqs.lastIndexOf(seq)) : undefined;
  }

  #lastRecordedBefore(end: number): number {
    let index = end - 1;
    while (this.#lastSeqs[index] === -1) index--;
    return index;
  }

  #keepThrough(index: number): ChartState {
    const checkpoint = Math.floor(index / CHECKPOINT_EVERY);
    for (const list of [this.#inputs.items, this.#lastSeqs, this.#typed]) list.length = index + 1;
    this.#checkpoints.length = checkpoint + 1;
    return this.#inputs.items
      .slice(checkpoint * CHECKPOINT_EVERY + 1)
      .reduce((state, input) => this.#advance(state, input), itemAt(this.#checkpoints, checkpoint));
  }
}
