import { itemAt } from "@dicelog/engine/basics";
import type { ChartState, Game, GameStarted, Input, Step } from "@dicelog/engine/game";

interface Entry {
  readonly step: Step;
  readonly isTyped: boolean;
}

function lastSeqOf({ seq, emitted }: Step): number {
  return seq + emitted.length - 1;
}

/** The reference model of undo: a plain stack of all that stands. It shares no code with the engine's history. */
export class UndoModel {
  readonly #stack: Entry[] = [];

  constructor(
    readonly game: Game,
    readonly header: GameStarted,
    steps: readonly Step[] = [],
  ) {
    for (const step of steps) this.follow(step);
  }

  get steps(): readonly Step[] {
    return this.#stack.map(({ step }) => step);
  }

  get state(): ChartState | undefined {
    return this.#stack.at(-1)?.step.after;
  }

  follow(step: Step): void {
    const { input, before } = step;
    if (input.kind === "undo") {
      this.#popWhile((top) => top.emitted.length === 0 || top.seq > input.to);
    } else if (input.kind === "retract") {
      this.#popWhile((top) => top.emitted.length === 0);
    } else {
      const isPersons =
        input.kind === "move" && !this.header.players[this.game.standing(before.context).seat]?.bot;
      this.#stack.push({ step, isTyped: isPersons || input.kind === "dice" });
    }
  }

  /** What typing `undo` must do: take back the last typed entry, and all that bots did after it. */
  takeBack(): Input | undefined {
    const entry = this.#stack.findLastIndex(({ isTyped }) => isTyped);
    if (this.header.dice.source !== "manual" || entry < 0) return undefined;
    if (itemAt(this.#stack, entry).step.emitted.length === 0) return { kind: "retract" };
    const earlier = this.#stack.findLast(({ step }, place) => place < entry && step.emitted.length > 0);
    return earlier && { kind: "undo", to: lastSeqOf(earlier.step) };
  }

  /** The seqs that an `Undone` may name. */
  targets(): readonly number[] {
    if (this.header.dice.source !== "manual") return [];
    return this.steps
      .filter(({ emitted, after }) => emitted.length > 0 && after.awaits !== "nothing")
      .map(lastSeqOf);
  }

  #popWhile(goes: (top: Step) => boolean): void {
    this.#stack.length = this.#stack.findLastIndex(({ step }) => !goes(step)) + 1;
  }
}
