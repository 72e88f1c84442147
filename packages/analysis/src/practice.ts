import {
  type ChartState,
  type Game,
  itemAt,
  type Move,
  type Opening,
  type Player,
  type Recording,
  type Unit,
  type Valuation,
} from "@dicelog/engine";
import { playerKey } from "./records.js";
import { placeDecisions, type ReviewedGame } from "./reviewed-game.js";
import { SERIOUS_COST } from "./values.js";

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
  readonly exact?: boolean;
}

/** The same, with all that it takes to ask it again. */
export interface Exercise extends Opening<Game> {
  readonly position: PracticePosition;
  readonly state: ChartState;
  readonly played: Move;
  readonly valuation: Valuation;
}

function weightOf({ position: { cost, unit } }: Exercise): number {
  return cost / SERIOUS_COST[unit];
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

  wants({ header }: Recording): boolean {
    return header.players.some((seat) => this.#isWanted(seat));
  }

  add(
    { recording: { game, header }, valuation, steps, review }: ReviewedGame,
    place: Pick<PracticePosition, "file" | "game">,
  ): void {
    const more = placeDecisions(review, steps).flatMap(
      ({ decision: { seq, player, ...verdict }, state, move, round }): Exercise[] => {
        const seat = itemAt(header.players, player);
        if (verdict.cost === 0 || !this.#isWanted(seat)) return [];
        const position = { ...place, seq, round, player: seat.name, ...verdict, unit: review.unit };
        return [{ game, header, valuation, state, played: move, position }];
      },
    );
    this.exercises = [...this.exercises, ...more]
      .sort((a, b) => weightOf(b) - weightOf(a))
      .slice(0, this.count);
  }

  #isWanted({ name, bot }: Player): boolean {
    return this.player === undefined ? bot === undefined : playerKey(name) === playerKey(this.player);
  }
}
