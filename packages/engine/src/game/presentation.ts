import type { Result } from "../result/problem.js";
import type { ChartState } from "./chart-state.js";
import type { EventBody, Options, Player } from "./events.js";
import type { Game } from "./game.js";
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
  readonly race?: Race;
  readonly sheet?: readonly SheetRow[];
}

/** A line of a transcript. An `aside` starts in a column of its own. */
export interface Line {
  readonly text: string;
  readonly aside?: string;
  readonly tone?: "heading" | "good" | "bad" | "quiet";
}

export interface Flag {
  readonly name: string;
  readonly placeholder: string;
  readonly about: string;
}

export interface Position<Context> {
  readonly seats: number;
  readonly state: ChartState<Context>;
}

/** A game with the words and pictures that the commands need. */
export interface PresentedGame<Context = unknown, M extends Move = Move, E extends EventBody = EventBody>
  extends Game<Context, M, E> {
  readonly summary: string;
  /** Who plays when nobody is named. With `asksName`, a person is seated ahead of them. */
  readonly seating: { readonly asksName: boolean; readonly players: readonly Player[] };
  readonly help: readonly (readonly [typed: string, meaning: string])[];
  prompt(context: Context): string;
  /** Whole lines that Tab may complete. */
  completions(context: Context): readonly string[];
  /** How a person would answer the prompt with this move. */
  formatAnswer(move: M): string;
  announceBotMove(move: M): string | undefined;
  /** `context` is the one that the chart came to rest in after the event. */
  narrate(event: E, context: Context, names: readonly string[]): readonly Line[];
  /** The event in a few words, for a list of moves. */
  gist(event: E): string | undefined;
  /** The same for a move that only calls for dice, and so has no event. */
  gistOfMove(move: M): string;
  board(context: Context): Board;
  readonly positionFlags: readonly Flag[];
  parsePosition?(flags: Readonly<Record<string, string>>, options: Options): Result<Position<Context>>;
  /** What a hand scores in each box of an empty card. */
  scoreHand?(faces: readonly number[]): Result<Readonly<Record<string, number>>>;
}
