import type { EventBody, GameStarted, LogEvent, Logged, Options, Undone } from "./events.js";

/** What the library shows of a game, as types. */
export interface GameTypes<E = EventBody, Chosen = Options, Position = Readonly<Record<string, unknown>>> {
  readonly event: E;
  readonly options: Chosen;
  readonly position: Position;
}

// The three types below are conditional, so that a typed state and an untyped one can be assigned to each other.

export type EventIn<Types> =
  Types extends GameTypes<infer E, unknown, unknown>
    ? EventBody extends E
      ? LogEvent
      : Logged<E | GameStarted | Undone>
    : never;
export type OptionsIn<Types> = Types extends GameTypes<unknown, infer Chosen, unknown> ? Chosen : never;
export type PositionIn<Types> = Types extends GameTypes<unknown, unknown, infer Position> ? Position : never;
