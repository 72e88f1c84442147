import { itemAt } from "../../basics/lists.js";
import type { EventBody } from "../events.js";
import type { Input } from "../input.js";
import type { Move } from "../move.js";
import type { Setup } from "../options.js";
import type { Invariant } from "./invariant.js";

/** What a reference model waits for: a number of dice, or one of these moves, in the game's fixed order. */
export type ModelRequest =
  | { readonly seat: number; readonly dice: number }
  | { readonly seat: number; readonly moves: readonly Move[] };

/** A stretch of a model. It is resumed with the faces, or with the place of the move among those offered. */
export type Playing<Given> = Generator<ModelRequest, Given, readonly number[]>;

export function* throwOf(seat: number, dice: number): Playing<readonly number[]> {
  return yield { seat, dice };
}

export function* choiceOf<M extends Move>(seat: number, moves: readonly M[]): Playing<M> {
  const [place = -1] = yield { seat, moves };
  return itemAt(moves, place);
}

/** How a built-in game is checked, beyond the laws of every game. */
export interface Suite<Context = unknown, E extends EventBody = EventBody> {
  /** The rules said a second time, as a plain program that shares no code with the first. */
  model(setup: Setup, emit: (event: E) => void): Playing<void>;
  /** The options as the rules give them: the default, and then the other values or the bounds. */
  readonly options: Readonly<Record<string, readonly (string | number)[]>>;
  /** Every move that anyone might try, legal or not. */
  readonly conceivableMoves: readonly Move[];
  readonly invariants: Readonly<Record<string, Invariant<Context, E>>>;
  /** What the generated games must reach, or the laws say nothing about it. */
  readonly rareCases: Readonly<Record<string, Invariant<Context, E>>>;
  /** First inputs that steer a game to where chance seldom goes. */
  riggedOpening?(setup: Setup, below: Below): readonly Input[];
}

/** Picks a whole number from 0, and less than the bound. */
export type Below = (bound: number) => number;
