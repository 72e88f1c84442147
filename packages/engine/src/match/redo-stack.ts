import type { Player } from "../game/events.js";
import type { Game } from "../game/game.js";
import type { Input } from "../game/input.js";
import type { Step } from "../game/step.js";
import type { Match } from "./match.js";

interface Typed {
  readonly input: Input;
  /** The seq of its first event, or of the dice that it calls for. */
  readonly seq: number;
  /** How many turns had begun. */
  readonly turn: number;
}

/** What undo has taken back, as a fold over a game's steps, so that it outlasts a resume. The log needs no event for it. */
export class RedoStack {
  readonly #standing: Typed[] = [];
  /** The next to enter again is last. */
  readonly #undone: Typed[] = [];
  /** The seq of each `TurnStarted` that stands. */
  readonly #turns: number[] = [];

  constructor(
    readonly game: Game,
    readonly players: readonly Player[],
  ) {}

  get size(): number {
    return this.#undone.length;
  }

  /** What was entered in this place before, if anything. */
  get next(): Input | undefined {
    const top = this.#undone.at(-1);
    return top?.turn === this.#turns.length ? top.input : undefined;
  }

  /** Why the next entry does not fit this match, given that it does not. */
  whyNotIn(match: Match): string {
    const { next } = this;
    if (next?.kind === "move") return match.refusalOf(next.move) ?? "";
    return next?.kind === "dice"
      ? `the faces ${next.faces.join(" ")} no longer fit`
      : "this turn now goes on for longer than it did";
  }

  follow({ input, before, emitted, seq }: Step): void {
    if (input.kind === "undo" || input.kind === "retract") {
      const kept = input.kind === "undo" ? input.to : seq - 1;
      this.#undone.push(
        ...this.#standing.splice(this.#standing.findLastIndex((entry) => entry.seq <= kept) + 1).reverse(),
      );
      this.#turns.length = this.#turns.findLastIndex((start) => start <= kept) + 1;
      return;
    }
    const isPersons =
      input.kind === "move" && this.players[this.game.standing(before.context).seat]?.bot === undefined;
    if (isPersons || input.kind === "dice") {
      // A new entry replaces only the one in its place.
      if (this.next?.kind === input.kind) this.#undone.pop();
      this.#standing.push({ input, seq, turn: this.#turns.length });
    }
    for (const [offset, { type }] of emitted.entries())
      if (type === "TurnStarted") this.#turns.push(seq + offset);
    // If the turn now ends sooner than it did, the rest of it has no place, and must not go to the next player.
    this.#undone.length = this.#undone.findLastIndex(({ turn }) => turn >= this.#turns.length) + 1;
  }
}
