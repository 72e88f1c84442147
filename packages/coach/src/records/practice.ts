import type { Recording } from "@dicelog/engine";
import { itemAt } from "@dicelog/engine/basics";
import {
  type ChartState,
  direction,
  type Move,
  type Opening,
  type Player,
  playerKey,
  roundOf,
  type Unit,
} from "@dicelog/engine/game";
import { type Horizon, SERIOUS_COST } from "@dicelog/solver";
import type { Adviser, Judging } from "../advice/advice.js";
import type { ReviewedGame } from "../review/reviewed-game.js";
import { type Lessons, lessonsOf } from "./played-game.js";

export const DEFAULT_PRACTICE_COUNT = 5;

/** A costly decision, as plain data. */
export interface PracticePosition {
  readonly file: string;
  /** Which of the file's games, from 1. */
  readonly game: number;
  /** The event that the move produced, as in a review. The position is the one after `seq - 1`. */
  readonly seq: number;
  readonly round: number;
  readonly player: string;
  readonly move: string;
  readonly best: string;
  readonly cost: number;
  readonly unit: Unit;
  readonly exact: boolean;
  readonly horizon?: Horizon;
  readonly lowestWins?: true;
}

/** A practice position, with all that it takes to ask it again. */
export interface Exercise extends Opening, Adviser {
  readonly position: PracticePosition;
  readonly state: ChartState;
  readonly played: Move;
}

export function worstFirst(one: PracticePosition, other: PracticePosition): number {
  return other.cost / SERIOUS_COST[other.unit] - one.cost / SERIOUS_COST[one.unit];
}

/** Keeps the costliest decisions of the games that it is shown, and no more. */
export class PracticeSet {
  /** Worst first. */
  exercises: readonly Exercise[] = [];

  /** With no `player`, it takes every person's decisions, and no bot's. */
  constructor(
    readonly count: number,
    readonly player: string | undefined,
  ) {}

  /** Reviews a game if a wanted player is in it, and gives nothing if none is. `game` says which of the file's games it is. */
  async consider(
    recording: Recording,
    settings: Judging,
    file: string,
    game = 1,
  ): Promise<Lessons | undefined> {
    if (!recording.header.players.some((seat) => this.#isWanted(seat))) return undefined;
    const lessons = await lessonsOf(recording, settings);
    if (lessons.reviewed) this.add(lessons.reviewed, file, game);
    return lessons;
  }

  add({ match: { header }, moves, review, ...adviser }: ReviewedGame, file: string, game = 1): void {
    const more = moves.flatMap(({ decision: { seq, player, ...verdict }, step, move }): Exercise[] => {
      const seat = itemAt(header.players, player);
      if (verdict.cost === 0 || !this.#isWanted(seat)) return [];
      const place = { file, game, seq, round: roundOf(step), player: seat.name };
      const position = {
        ...place,
        ...verdict,
        unit: review.unit,
        horizon: review.horizon,
        ...direction(review),
      };
      return [{ ...adviser, header, state: step.before, played: move, position }];
    });
    this.exercises = [...this.exercises, ...more]
      .sort((a, b) => worstFirst(a.position, b.position))
      .slice(0, this.count);
  }

  #isWanted({ name, bot }: Player): boolean {
    return this.player === undefined ? bot === undefined : playerKey(name) === playerKey(this.player);
  }
}
