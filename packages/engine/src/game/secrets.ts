import type { EventBody } from "./events.js";
import type { Move } from "./move.js";

/** A seat, or `null` for someone who is only watching. */
export type Viewer = number | null;

/** What a game makes of a decision, from what its mover can see. */
export interface Counsel<M = Move> {
  readonly words: readonly string[];
  readonly figures?: Readonly<Record<string, number>>;
  /** For each move, the chance that it comes good, and whether it claims what its player does not hold. */
  readonly moves?: readonly { readonly move: M; readonly chance: number; readonly isBluff?: boolean }[];
}

/** How a game hides things. Hosts never call this themselves: see match/veil.ts. */
export interface Secrets<Context = unknown, M = Move, E = EventBody> {
  /** The context in the same shape, as plain data, with a stand-in for whatever the viewer may not see. */
  context(context: Context, viewer: Viewer): Context;
  /** The same for an event, in which a hidden face is 0. `before` is the whole context that its step began in. */
  event(event: E, viewer: Viewer, before: Context): E;
  /** It is given only what the mover may see. */
  counsel?(context: Context, moves: readonly M[]): Counsel<M>;
}

/** Stands for a move that the viewer may not see. */
export const SECRET_MOVE: Move = { type: "?" };

export const HAS_CHOSEN = "Has chosen";

export function isSecretMove({ type }: Move): boolean {
  return type === SECRET_MOVE.type;
}
