// Values a move by following it, and the moves that come straight after it, to the next throw.
import { itemAt, sameValue } from "@dicelog/engine/basics";
import type { ChartState, Move } from "@dicelog/engine/game";
import type { Stepper } from "../positions/stepper.js";
import type { Critic, Values } from "./critic.js";

/** Where a move leads, if its player then does the best that can be seen. */
export interface Line {
  readonly move: Move;
  readonly end: ChartState;
  readonly values: Values;
  /** The moves on the way. Between equal lines the shortest is best, so that nobody goes round in circles. */
  readonly plies: number;
}

/** For each move. Past these, the critic values a position although it awaits a move. */
const MOST = { plies: 40, steps: 600 };

export function bestLine(lines: readonly Line[], seat: number, { sign }: Critic): Line {
  let best = itemAt(lines, 0);
  for (const line of lines) {
    const gain = sign * ((line.values[seat] ?? 0) - (best.values[seat] ?? 0));
    if (gain > 0 || (gain === 0 && line.plies < best.plies)) best = line;
  }
  return best;
}

/**
 * A player's own moves are searched in full. A rival's best reply is found once, and played again in the other lines wherever it is legal.
 * So the cost grows with the sum of the players' choices, and not with their product.
 */
export class Lookahead {
  /** By ply. */
  #replies: (Move | undefined)[] = [];
  #lastStep = 0;

  constructor(
    readonly stepper: Stepper,
    readonly critic: Critic,
  ) {}

  /** A line for each legal move, in their order. */
  linesFrom(state: ChartState): readonly Line[] {
    if (this.#replies.length > 0) this.#replies = [];
    return this.#linesAt(state, 0);
  }

  /** The game must not be over. */
  valuesAt(state: ChartState): Values {
    if (state.awaits !== "move") return this.critic.valuesOf(state, undefined);
    return bestLine(this.linesFrom(state), this.#seatAt(state), this.critic).values;
  }

  #linesAt(state: ChartState, ply: number): readonly Line[] {
    const seat = this.#seatAt(state);
    return this.stepper.movesIn(state).map((move) => {
      if (ply === 0) this.#lastStep = this.stepper.steps + MOST.steps;
      return this.#lineAfter(state, move, seat, ply);
    });
  }

  /** Breadth first, so that each end is reached by its fewest moves. */
  #lineAfter(state: ChartState, move: Move, seat: number, ply: number): Line {
    const { stepper, critic } = this;
    const ends: Line[] = [];
    const waiting: { readonly state: ChartState; readonly ply: number }[] = [];
    let seen: Set<string> | undefined;
    const follow = (from: ChartState, next: Move, before: number): void => {
      let [end, plies] = [stepper.step(from, next), before + 1];
      while (this.#goesOn(end, plies) && this.#seatAt(end) !== seat)
        end = stepper.step(end, this.#replyAt(end, plies++));
      if (!this.#goesOn(end, plies))
        return void ends.push({ move, end, values: critic.valuesOf(end, stepper.winners), plies });
      // Most chains are two moves long, and cannot meet themselves.
      if (waiting.length > 0) seen ??= new Set();
      if (!seen || seen.size < seen.add(`${stepper.printOf(end)}`).size)
        waiting.push({ state: end, ply: plies });
    };
    follow(state, move, ply);
    for (const choice of waiting)
      for (const next of stepper.movesIn(choice.state)) follow(choice.state, next, choice.ply);
    if (ends.length > 0) return bestLine(ends, seat, critic);
    const { state: end } = itemAt(waiting, 0);
    return { move, end, values: critic.valuesOf(end, undefined), plies: MOST.plies };
  }

  #replyAt(state: ChartState, ply: number): Move {
    const known = this.#replies[ply];
    const again = known && this.stepper.movesIn(state).find((move) => sameValue(move, known));
    if (again) return again;
    const { move } = bestLine(this.#linesAt(state, ply), this.#seatAt(state), this.critic);
    this.#replies[ply] = move;
    return move;
  }

  #goesOn({ awaits }: ChartState, plies: number): boolean {
    return awaits === "move" && plies < MOST.plies && this.stepper.steps < this.#lastStep;
  }

  #seatAt({ context }: ChartState): number {
    return this.critic.setup.seats === 1 ? 0 : this.stepper.game.standing(context).seat;
  }
}
