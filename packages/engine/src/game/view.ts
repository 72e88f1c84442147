import type { EventBody } from "./events.js";
import type { Move } from "./move.js";

export interface Die {
  readonly face: number;
  readonly kept: boolean;
}

/** A race to a goal, with a lane for each seat. */
export interface Race {
  readonly goal: number;
  readonly lanes: readonly { readonly banked: number; readonly atRisk: number }[];
}

/** A line of a scorecard, with a cell for each seat. */
export interface SheetRow {
  readonly label: string;
  readonly kind: "box" | "tally" | "total";
  readonly cells: readonly (number | null)[];
  /** What the hand on the table would score here, if it may go here. */
  readonly offer?: number;
}

/** A position as plain data, for a terminal or a page to draw. */
export interface Board {
  readonly caption: string;
  /** The dice last thrown. */
  readonly dice: readonly Die[];
  /** How many more times the mover may throw, once a turn with a limit has had its first. */
  readonly rollsLeft?: number;
  /** In a game of a fixed length. */
  readonly round?: { readonly number: number; readonly of: number };
  readonly race?: Race;
  readonly sheet?: readonly SheetRow[];
}

/** A line of a transcript. An `aside` starts in a column of its own. */
export interface Line {
  readonly text: string;
  readonly aside?: string;
  readonly tone?: "heading" | "good" | "bad" | "quiet";
}

/** A game in words and pictures. */
export interface View<Context = unknown, M = Move, E = EventBody> {
  /** `context` is the one that the chart came to rest in after the event. */
  narrate(event: E, context: Context, names: readonly string[]): readonly Line[];
  board(context: Context): Board;
  /** What a bot is heard to say as it makes this move. */
  announce(move: M): string | undefined;
  /** The event in a few words, for a list of moves. */
  gist(event: E): string | undefined;
  /** The same for a move that has no event with a gist. */
  gistOfMove(move: M): string;
}

/** What a definition says of its view. Whatever it leaves out, or narrates as nothing, gets the default. */
export interface ViewDefinition<Context = unknown, M = Move, E = EventBody>
  extends Partial<Omit<View<Context, M, E>, "narrate" | "board">> {
  narrate?(event: E, context: Context, names: readonly string[]): readonly Line[] | string | undefined;
  board?(context: Context): Partial<Board>;
}

/** For each face, the places of its pips on a grid of three by three. */
export const PIPS: readonly (readonly number[])[] = [
  [4],
  [2, 6],
  [2, 4, 6],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
];
