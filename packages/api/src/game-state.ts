import type { Advice, Review, Turn } from "@dicelog/analysis";
import type { LogEvent, Options, Player, Result } from "@dicelog/engine";

/** Answers with one of `turn.moves`. */
export type Bot = (turn: Turn) => string | Promise<string>;

/** A game at one moment. It never changes: each method gives a new state, and the old one stays usable. */
export interface GameState {
  readonly game: string;
  readonly options: Options;
  readonly players: readonly Player[];
  readonly awaits: "move" | "dice" | "nothing";
  /** Whose turn it is. */
  readonly seat: number;
  /** How many faces `roll` takes now, or 0. */
  readonly diceWanted: number;
  /** The legal moves, as they are typed. */
  readonly moves: readonly string[];
  /** What a bot would be told. */
  readonly position: Readonly<Record<string, unknown>>;
  readonly scores: readonly number[];
  /** Empty until the game ends. */
  readonly winners: readonly number[];
  readonly events: readonly LogEvent[];
  move(text: string): Result<GameState>;
  /** Throws these faces, or the seed's next ones in a seeded game. */
  roll(faces?: readonly number[]): Result<GameState>;
  /** Plays the seed's dice and the bots' moves, until something else is awaited. */
  advance(): Promise<Result<GameState>>;
  advise(): Promise<Result<Advice>>;
  review(): Promise<Result<Review>>;
}
