import { itemAt, sum } from "../basics/lists.js";
import type { ChartState } from "./chart-state.js";
import { type EventBody, type LogEvent, numbered } from "./events.js";
import type { Input } from "./input.js";

/** One input and all that followed from it. Every view of a game is a fold over its steps. */
export interface Step<Context = unknown, E = EventBody> {
  readonly input: Input;
  /** Who acted. */
  readonly seat: number;
  /** Whether a person enters it at a real table: any throw, and any move but a bot's. */
  readonly isEntry: boolean;
  /** How many turns each seat had begun before it. */
  readonly turnsBegun: readonly number[];
  readonly before: ChartState<Context>;
  readonly after: ChartState<Context>;
  /** The seq of the first event. A move that only calls for dice has none, and shares theirs. */
  readonly seq: number;
  readonly emitted: readonly E[];
}

export function eventsOf(step: Step): readonly LogEvent[] {
  return numbered(step.emitted, step.seq);
}

/** How many events there are once the step is taken. */
export function seqAfter({ seq, emitted }: Step): number {
  return seq + emitted.length;
}

export function isLogged({ emitted }: Step): boolean {
  return emitted.length > 0;
}

export function goesBack({ input }: Step): boolean {
  return input.kind === "undo" || input.kind === "retract";
}

/** Whether the next turn begins with the end of this step. */
export function passesTurn({ emitted }: Step): boolean {
  return emitted.some(({ type }) => type === "TurnStarted");
}

/** Which of the game's turns the step is in, from 1. The start is in none, and gives 0. */
export function turnOf({ turnsBegun }: Step): number {
  return sum(turnsBegun);
}

/** The turn that the next step will be in. */
export function turnAfter(step: Step): number {
  return sum(turnsBegunAfter(step));
}

/** Which of its player's turns the step is in, from 1. */
export function roundOf({ turnsBegun, seat }: Step): number {
  return Math.max(1, turnsBegun[seat] ?? 1);
}

export function turnsBegunAfter({ turnsBegun, emitted }: Step): readonly number[] {
  let begun = turnsBegun;
  for (const { type, player } of emitted)
    if (type === "TurnStarted" && typeof player === "number" && player in begun)
      begun = begun.with(player, itemAt(begun, player) + 1);
  return begun;
}

export function winnersIn(events: readonly EventBody[]): readonly number[] {
  const last = events.at(-1);
  return last?.type === "GameEnded" && Array.isArray(last.winners) ? last.winners : [];
}
