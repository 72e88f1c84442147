import { bareChart, feed, nameOfTransition, nodesUnder, transitionsOf } from "@dicelog/engine";
import { getOrCreate } from "@dicelog/engine/basics";
import type { ChartState, Game, Move, Step } from "@dicelog/engine/game";

/** Finds the transitions and the moves that a game has and never uses. */
export class Census {
  readonly #untaken: Set<string>;
  readonly #listed = new Set<string>();
  readonly #legal = new Set<string>();
  readonly #chart: ReturnType<typeof bareChart>;

  constructor(readonly game: Game) {
    const names = new WeakMap<object, string>();
    this.#untaken = new Set(nodesUnder(game.machine.root).flatMap(transitionsOf).map(nameOfTransition));
    this.#chart = bareChart(
      game,
      (transition) =>
        void this.#untaken.delete(getOrCreate(names, transition, () => nameOfTransition(transition))),
    );
  }

  get unusedTransitions(): readonly string[] {
    return [...this.#untaken];
  }

  get unusedMoves(): readonly string[] {
    return [...this.#listed].filter((move) => !this.#legal.has(move));
  }

  noteStep({ before, input }: Step): void {
    if (this.#untaken.size > 0) feed(this.#chart, before, input, { push() {}, isTrial: true });
  }

  noteMoves({ context }: ChartState, legal: readonly Move[]): void {
    const { moves, notation } = this.game;
    for (const move of moves(context)) this.#listed.add(notation.format(move));
    for (const move of legal) this.#legal.add(notation.format(move));
  }
}
