import type { Advice, BluffReview, Counselling, Explanation, Remark, Review } from "@dicelog/coach";
import type { Result } from "@dicelog/engine/basics";
import type { Board, DieKind, EventIn, GameTypes, OptionsIn, Player, PositionIn } from "@dicelog/engine/game";
import type { GoalSettings, Solving, Turn } from "@dicelog/solver";

/** Answers with one of `turn.moves`. */
export type Bot<Types = GameTypes> = (turn: Turn<Types>) => string | Promise<string>;

/** A game at one moment. It never changes: each method gives a new state, and the old one stays usable. */
export interface GameState<Types = GameTypes> {
  readonly game: string;
  readonly options: OptionsIn<Types>;
  readonly players: readonly Player[];
  readonly awaits: "move" | "dice" | "nothing";
  /** Whose turn it is. */
  readonly seat: number;
  /** How many faces `roll` takes now, or 0. */
  readonly diceWanted: number;
  /** Each of those dice: its number of sides, or its name and labels. */
  readonly dice: readonly DieKind[];
  /** The legal moves, as they are typed. */
  readonly moves: readonly string[];
  /** What a bot would be told. */
  readonly position: PositionIn<Types>;
  readonly scores: readonly number[];
  /** Empty until the game ends. */
  readonly winners: readonly number[];
  readonly events: readonly EventIn<Types>[];
  /** The position as plain data for drawing. */
  readonly board: Board;
  move(text: string): Result<GameState<Types>>;
  /** Throws these faces, or the seed's next ones in a seeded game. */
  roll(faces?: readonly number[]): Result<GameState<Types>>;
  /** Takes back the last move or throw that a person gave, and what bots did after it. A seed's dice stand. */
  undo(): Result<GameState<Types>>;
  /** What one seat may see, or with `null`, a watcher. The state itself holds every secret. */
  seenBy(seat: number | null): Result<SeatsView<Types>>;
  /** A game with secrets has these two in place of `advise` and `review`. */
  counsel(settings?: Solving): Promise<Result<Counselling>>;
  bluffs(settings?: Solving): Promise<Result<BluffReview>>;
  /** Plays the seed's dice and the bots' moves, until something else is awaited. */
  advance(settings?: Solving): Promise<Result<GameState<Types>>>;
  advise(settings?: GoalSettings): Promise<Result<Advice>>;
  /** Sets the best move beside this one, or else beside the next best. */
  why(settings?: GoalSettings & { readonly move?: string }): Promise<Result<Explanation>>;
  /** What the coach says of this move. It judges by winning wherever there is a rival. */
  judge(move: string, settings?: GoalSettings): Promise<Result<Remark>>;
  review(settings?: GoalSettings): Promise<Result<Review>>;
}

/** In a hidden event or position, a face is 0 and any other value is "?". */
export type SeatsView<Types = GameTypes> = Pick<
  GameState<Types>,
  "position" | "moves" | "scores" | "board" | "events"
>;
