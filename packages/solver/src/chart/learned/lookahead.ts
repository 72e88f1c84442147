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

/** A line that has come to another choice of its player's. */
type Choice = Omit<Line, "values">;

/** Past these, the critic values a position although it awaits a move. */
const MOST = { plies: 40, steps: 1500 };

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
    this.#replies = [];
    return this.stepper.movesIn(state).map((move) => this.#bestOf(state, [move], 0));
  }

  bestFrom(state: ChartState): Line {
    this.#replies = [];
    return this.#bestOf(state, this.stepper.movesIn(state), 0);
  }

  /** The game must not be over. */
  valuesAt(state: ChartState): Values {
    return state.awaits === "move" ? this.bestFrom(state).values : this.critic.valuesOf(state, undefined);
  }

  /** The best line that begins with one of these moves. Breadth first, so that each end is reached by its fewest moves. */
  #bestOf(state: ChartState, moves: readonly Move[], ply: number): Line {
    const { stepper, critic } = this;
    const seat = this.#seatAt(state);
    const [ends, waiting]: [Line[], Choice[]] = [[], []];
    let seen: Set<string> | undefined;
    const follow = (from: Omit<Choice, "move">, next: Move, move: Move): void => {
      let [end, plies] = [stepper.step(from.end, next), from.plies + 1];
      while (this.#goesOn(end, plies) && this.#seatAt(end) !== seat)
        end = stepper.step(end, this.#replyAt(end, plies++));
      if (!this.#goesOn(end, plies))
        return void ends.push({ move, end, plies, values: critic.valuesOf(end, stepper.winners) });
      // Most chains are two moves long, and cannot meet themselves.
      if (from.end !== state) seen ??= new Set();
      if (!seen || seen.size < seen.add(`${stepper.printOf(end)}`).size) waiting.push({ move, end, plies });
    };
    if (ply === 0) this.#lastStep = stepper.steps + MOST.steps + moves.length;
    for (const move of moves) follow({ end: state, plies: ply }, move, move);
    for (const choice of waiting)
      for (const next of stepper.movesIn(choice.end)) follow(choice, next, choice.move);
    if (ends.length > 0) return bestLine(ends, seat, critic);
    const { move, end } = itemAt(waiting, 0);
    return { move, end, plies: MOST.plies, values: critic.valuesOf(end, undefined) };
  }

  #replyAt(state: ChartState, ply: number): Move {
    const [known, legal] = [this.#replies[ply], this.stepper.movesIn(state)];
    const move =
      (known && legal.find((one) => sameValue(one, known))) ?? this.#bestOf(state, legal, ply).move;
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
