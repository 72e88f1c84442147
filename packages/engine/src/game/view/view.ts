import type { Die } from "../die.js";
import type { EventBody } from "../events.js";
import type { Move } from "../move.js";
import type { Dial, Panel } from "./panel.js";

/** A move that a tap makes. It is disabled while the move is not legal. */
export interface Button<M = Move> {
  readonly label: string;
  readonly move: M;
  /** A letter that presses it. */
  readonly key?: string;
  /** Why the move is not legal yet. */
  readonly reason?: string;
}

/**
 * A move that is made by picking some dice or tiles, and then pressing its button. Picks whose moves are
 * of one type share that button. It names the `faces` to pick, or where that is not enough, their `places`.
 */
export interface DicePick<M = Move> extends Button<M> {
  readonly faces?: readonly number[];
  readonly places?: readonly number[];
}

/** A race to a goal, with a lane for each seat. */
export interface Race {
  readonly goal: number;
  readonly lanes: readonly { readonly banked: number; readonly atRisk: number }[];
}

/** A line of a scorecard, with a cell for each seat. */
export interface SheetRow<M = Move> {
  readonly label: string;
  readonly kind: "box" | "tally" | "total";
  readonly cells: readonly (number | null)[];
  /** What the hand on the table would score here, if it may go here. */
  readonly offer?: number;
  /** The move that takes the offer. */
  readonly move?: M;
}

/** A position as plain data, for a terminal or a page to draw. */
export interface Board<M = Move> {
  readonly caption: string;
  /** The dice last thrown. */
  readonly dice: readonly Die[];
  /** How many more times the mover may throw, once a turn with a limit has had its first. */
  readonly rollsLeft?: number;
  /** In a game of a fixed length. */
  readonly round?: { readonly number: number; readonly of: number };
  readonly race?: Race;
  readonly sheet?: readonly SheetRow<M>[];
  /** Numbers to pick from in place of the dice, unless some die is `pickable`. 0 is an empty place. */
  readonly tiles?: readonly number[];
  readonly panels?: readonly Panel<M>[];
  /** What the player is being asked for, where the moves alone do not say. */
  readonly task?: string;
  /** A few words each on how this game is being played, such as its options. */
  readonly notes?: readonly string[];
  /** Any legal move that no box, button or pick makes is given a button or a pick of its own. */
  readonly buttons?: readonly Button<M>[];
  readonly picks?: readonly DicePick<M>[];
  readonly dials?: readonly Dial[];
}

/** A line of a transcript. An `aside` starts in a column of its own. */
export interface Line {
  readonly text: string;
  readonly aside?: string;
  readonly tone?: "heading" | "good" | "bad" | "quiet";
}

/** A game in words and pictures. */
export interface View<Context = unknown, M = Move, E = EventBody> {
  /** `context` is the one that the chart came to rest in after the event, and `thrown` are the dice last thrown. */
  narrate(event: E, context: Context, names: readonly string[], thrown?: readonly Die[]): readonly Line[];
  board(context: Context, thrown?: readonly Die[]): Board<M>;
  /** What a bot is heard to say as it makes this move. `written` is the move as a person would type it. */
  announce(move: M, written?: string): string | undefined;
  /** The event in a few words, for a list of moves. */
  gist(event: E, thrown?: readonly Die[]): string | undefined;
  /** The game's own narration as one text, if it has that and no gists. */
  tell?(event: E, context: Context, names: readonly string[], thrown?: readonly Die[]): string | undefined;
  /** A few words for a move that has no event with a gist. */
  gistOfMove(move: M, written?: string): string;
}

/** What a definition says of its view. Whatever it leaves out, or narrates as nothing, gets the default. */
export interface ViewDefinition<Context = unknown, M = Move, E = EventBody>
  extends Partial<Omit<View<Context, M, E>, "narrate" | "board" | "tell">> {
  narrate?(
    event: E,
    context: Context,
    names: readonly string[],
    thrown: readonly Die[],
  ): readonly Line[] | string | undefined;
  board?(context: Context, thrown: readonly Die[]): Partial<Board<M>>;
}
