import * as t from "io-ts";
import { isRecord } from "../basics/json.js";
import { deepFreeze } from "../basics/lists.js";
import { Count, field, Score } from "./fields.js";

export const FORMAT = 1;

/** The codecs of each event's fields, by event type. `seq` and `type` are implied. */
export type EventFields = Readonly<Record<string, t.Props>>;

export type EventsOf<Fields extends EventFields> = {
  [Type in keyof Fields & string]: { readonly type: Type } & {
    readonly [Field in keyof Fields[Type]]: t.TypeOf<Fields[Type][Field]>;
  };
}[keyof Fields & string];

/** The events that every game's chart emits beside its own. */
export const turnEventFields = {
  TurnStarted: { player: Count },
  GameEnded: {
    winners: t.readonlyArray(Count, "a list of seats"),
    scores: t.readonlyArray(Score, "a list of scores"),
  },
} as const;

export type TurnEvent = EventsOf<typeof turnEventFields>;

/** What the engine records for a game that does not say how to find a move in its own events. */
export const movedFields = { Moved: { player: Count, move: field.text } } as const;

export type Moved = EventsOf<typeof movedFields>;

/** The fields of every event that may follow `GameStarted`. */
export function loggedFields(gameFields: EventFields): EventFields {
  return { ...gameFields, Undone: { to: Count } };
}

/** An event as a chart emits it, before it has a place in a log. */
export type EventBody = { readonly type: string; readonly [field: string]: unknown };

export type Logged<Body> = { readonly seq: number } & Body;
export type LogEvent = Logged<EventBody>;

export type Player = { readonly name: string; readonly bot?: string; readonly external?: true };
export type Options = Readonly<Record<string, string | number>>;
export type DiceOrigin =
  | { readonly source: "seed"; readonly seed: string }
  | { readonly source: "script" }
  | { readonly source: "manual" };

export type GameStarted = {
  readonly type: "GameStarted";
  readonly format: number;
  readonly game: string;
  readonly options: Options;
  readonly players: readonly Player[];
  readonly dice: DiceOrigin;
};

export type Undone = { readonly type: "Undone"; readonly to: number };

export function numbered(bodies: readonly EventBody[], firstSeq: number): readonly LogEvent[] {
  return deepFreeze(bodies.map((body, offset) => ({ seq: firstSeq + offset, ...body })));
}

export function linesOf(events: readonly LogEvent[]): string[] {
  return events.map((event) => JSON.stringify(event));
}

/** The lines of a log as dicelog writes it. */
export function splitLines(log: string): string[] {
  return log.split("\n").slice(0, -1);
}

export function joinLines(lines: readonly string[]): string {
  return lines.length === 0 ? "" : `${lines.join("\n")}\n`;
}

export function formatLog(events: readonly LogEvent[]): string {
  return joinLines(linesOf(events));
}

export function isEvent(value: unknown): value is EventBody {
  return isRecord(value) && typeof value.type === "string";
}
